import { noSuchSeat } from "../../../engine/history/refusals.ts";
import { accept, type Decision, type Refusal, refusal, refuse } from "../../../engine/refusal.ts";
import { customName } from "../../../engine/typed-name.ts";
import { findGeneral } from "../packs/standard/generals/index.ts";
import { identityNames } from "../words/identities.ts";
import type { Cast, CommandOf } from "./commands.ts";
import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import { identities, identityCards } from "./options.ts";
import { endingFact, verdict, winnersOf } from "./result/verdict.ts";
import type { State } from "./state.ts";

// What a judge enters by hand: all of a match with physical cards, and a called result.

const whichUsurper = refusal(
  "which-usurper",
  "Name the one living Usurper who wins.",
  "请指定获胜的那位在场的内奸。",
);

export function castFault(state: State, players: readonly Cast[]): Refusal | null {
  const cards = identityCards(state.players.length, state.options);
  for (const identity of identities) {
    const wanted = cards.filter((card) => card === identity).length;
    const given = players.filter((player) => player.identity === identity).length;
    if (given === wanted) continue;
    const { en, zh } = identityNames[identity];
    const words = `This table needs ${wanted} of the identity “${en}”, and has ${given}.`;
    return refusal("wrong-identities", words, `${zh}应有 ${wanted} 位，现在是 ${given} 位。`);
  }
  return null;
}

export function cast(state: State, { players }: CommandOf<"cast">): Decision<Fact> {
  const fault = castFault(state, players);
  if (fault) return refuse(fault);
  const unknown = players.find(({ general }) => !findGeneral(general) && !customName(general));
  if (unknown) {
    const { general } = unknown;
    return refuse(
      refusal("unknown-general", `There is no general “${general}”.`, `没有“${general}”这个武将。`),
    );
  }
  const holdings = players.map(({ identity }, index) => ({ seat: index + 1, identity }));
  const generals = players.map(({ general }, index) => ({
    seat: index + 1,
    general,
    hp: 0,
    maxHp: 0,
  }));
  return accept<Fact>({ type: "identified", holdings }, { type: "enlisted", generals });
}

export function kill(state: State, { seat, killer }: CommandOf<"kill">): Decision<Fact> {
  for (const named of [seat, killer ?? seat]) {
    const player = state.players[named - 1];
    if (!player) return refuse(noSuchSeat(named));
    if (!player.alive)
      return refuse(
        refusal("seat-is-out", `Seat ${named} is dead already.`, `${named}号已经阵亡了。`),
      );
  }
  if (killer === seat) {
    return refuse(
      refusal("own-killer", "A player is not their own killer.", "凶手不能是阵亡者本人。"),
    );
  }
  const died: Fact = {
    type: "died",
    seat,
    identity: state.players[seat - 1]?.identity ?? "lord",
    killer,
  };
  const after = evolve(state, died);
  const winner = verdict(after);
  return winner ? accept(died, endingFact(after, winner)) : accept(died);
}

export function callResult(
  state: State,
  { winner, usurper, reason }: CommandOf<"call-result">,
): Decision<Fact> {
  const side = winnersOf(state, winner);
  if (winner !== "usurper") return accept(endingFact(state, winner, reason, side));
  const winners = side.filter((seat) => seat === (usurper ?? seat));
  return winners.length === 1
    ? accept(endingFact(state, winner, reason, winners))
    : refuse(whichUsurper);
}
