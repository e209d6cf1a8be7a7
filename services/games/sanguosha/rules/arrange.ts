import type { Refusal } from "../../../engine/refusal.ts";
import type { CommandOf } from "./commands.ts";
import { cardOf, deck } from "./deck.ts";
import type { CardPlace } from "./facts.ts";
import { enlisted } from "./flows/deal.ts";
import type { Play } from "./flows/play.ts";
import { discards, handAt, moveCards, pile } from "./flows/zones.ts";
import { namedCards, positionFault } from "./position.ts";

function layOut(play: Play, command: CommandOf<"arrange">): void {
  const { players, discard = [], rest = "under" } = command;
  const named = namedCards(command);
  const unnamed = deck.map(({ id }) => id).filter((id) => !named.includes(id));
  const others = rest === "under" ? unnamed : [];
  play.add({ type: "stacked", cards: [...named, ...others] });
  for (const [index, { hand = [], equipment = [], judgement = [] }] of players.entries()) {
    const seat = index + 1;
    moveCards(play, hand, pile, handAt(seat), "deal");
    moveCards(play, equipment, pile, { zone: "equipment", seat }, "deal");
    for (const { card, as = cardOf(card).name } of judgement) {
      const to: CardPlace = { zone: "judgement", seat };
      play.add({ type: "moved", cards: [card], from: pile, to, why: "deal", as });
    }
  }
  moveCards(play, discard, pile, discards, "deal");
}

/** A position that a file gives, in place of a deal. */
export function arrange(play: Play, command: CommandOf<"arrange">): Refusal | null {
  const { players, turn, phase } = command;
  const misfit = positionFault(play.state, command);
  if (misfit) return misfit.refusal;
  const holdings = players.map(({ identity }, index) => ({ seat: index + 1, identity }));
  play.add({ type: "identified", holdings });
  const generals = players.map(({ general, hp, dead }, index) => {
    const whole = enlisted(play.state, index + 1, general);
    return { ...whole, hp: dead ? 0 : (hp ?? whole.hp) };
  });
  play.add({ type: "enlisted", generals });
  layOut(play, command);
  for (const { seat, identity } of holdings) {
    if (players[seat - 1]?.dead) play.add({ type: "died", seat, identity, killer: null });
  }
  play.add({ type: "turn-began", seat: turn, round: 1, phase });
  return null;
}
