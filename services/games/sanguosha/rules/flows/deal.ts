import type { Seat } from "../../../../engine/contract.ts";
import { shuffle } from "../../../../engine/dice.ts";
import {
  findGeneral,
  lordlyGenerals,
  plainGenerals,
  standardGenerals,
} from "../../packs/standard/generals/index.ts";
import { choice } from "../choice.ts";
import { deck } from "../deck.ts";
import type { Enlisted } from "../facts.ts";
import { type Identity, identityCards } from "../options.ts";
import { livingFrom, playerAt } from "../seats.ts";
import type { GeneralId, State } from "../state.ts";
import type { Flow, Play } from "./play.ts";
import { turns } from "./turn.ts";
import { handAt, moveCards, pile } from "./zones.ts";

/** With 5 or more players the Lord has one more HP. */
export function maxHpOf({ players }: State, identity: Identity | null, general: GeneralId): number {
  return (findGeneral(general)?.hp ?? 0) + Number(identity === "lord" && players.length >= 5);
}

export function enlisted(state: State, seat: Seat, general: GeneralId): Enlisted {
  const maxHp = maxHpOf(state, playerAt(state, seat).identity, general);
  return { seat, general, hp: maxHp, maxHp };
}

/** These seats pick in secret, and their picks are shown together. */
function* pickGenerals(play: Play, offers: ReadonlyMap<Seat, readonly GeneralId[]>): Flow {
  const picks = yield {
    question: { about: "general" },
    seats: [...offers.keys()],
    mayPass: false,
    choicesOf: (seat) => (offers.get(seat) ?? []).flatMap((general) => choice(general)),
  };
  play.add({
    type: "enlisted",
    generals: picks.map(({ seat, as }) => enlisted(play.state, seat, as)),
  });
}

function* chooseGenerals(play: Play, lord: Seat): Flow {
  const shuffledLess = (taken: readonly (GeneralId | null)[]): GeneralId[] => {
    const left = standardGenerals()
      .map(({ id }) => id)
      .filter((id) => !taken.includes(id));
    return play.chance((dice) => shuffle(left, dice));
  };
  const lordly = lordlyGenerals().map(({ id }) => id);
  yield* pickGenerals(play, new Map([[lord, [...lordly, ...shuffledLess(lordly).slice(0, 2)]]]));

  const left = shuffledLess([playerAt(play.state, lord).general]);
  const each = play.state.players.length === 10 ? 2 : 3;
  const others = livingFrom(play.state, lord).slice(1);
  yield* pickGenerals(play, new Map(others.map((seat) => [seat, left.splice(0, each)])));
}

function drawPlainGenerals(play: Play): void {
  const plain = plainGenerals();
  const generals = play.chance((dice) => {
    return play.state.players.map(({ seat }) =>
      enlisted(play.state, seat, plain[dice(plain.length)]?.id ?? ""),
    );
  });
  play.add({ type: "enlisted", generals });
}

/** A whole match, from an empty table. */
export function* dealAndPlay(play: Play): Flow {
  const { players, options } = play.state;
  const dealt = play.chance((dice) => shuffle(identityCards(players.length, options), dice));
  play.add({
    type: "identified",
    holdings: dealt.map((identity, index) => ({ seat: index + 1, identity })),
  });
  const lord = dealt.indexOf("lord") + 1;
  if (options.beginners) drawPlainGenerals(play);
  else yield* chooseGenerals(play, lord);

  const cards = deck.map(({ id }) => id);
  play.add({ type: "stacked", cards: play.chance((dice) => shuffle(cards, dice)) });
  for (const seat of livingFrom(play.state, lord)) {
    moveCards(play, play.state.pile.slice(0, 4), pile, handAt(seat), "deal");
  }
  play.add({ type: "turn-began", seat: lord, round: 1, phase: "start" });
  yield* turns(play);
}
