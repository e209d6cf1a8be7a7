import type { Seat } from "../../../../engine/contract.ts";
import type { FactsByStep, Slip } from "../../../../engine/playout/rules.ts";
import { roleAt } from "../../roles/index.ts";
import { nominees } from "../../rules/day/electorate.ts";
import { evolve } from "../../rules/evolve.ts";
import type { Fact } from "../../rules/facts.ts";
import { sideAt } from "../../rules/result/verdict.ts";
import { skillOf } from "../../rules/skills/index.ts";
import { landedOn } from "../../rules/skills/uses.ts";
import { initialState, type State } from "../../rules/state.ts";
import { observationsOf } from "../odds/observations.ts";
import { oddsOf } from "../odds/odds.ts";
import { sidesMayChange } from "../odds/share-note.ts";

/** A harm that one seat aimed at another. */
interface Blow extends Pick<Slip, "deed" | "target"> {
  readonly seat: Seat;
  /** A ballot that exiled nobody cost nothing, and so is not called bad luck. */
  readonly landed: boolean;
  /** For a ballot: with every one of these known to be good, it may have saved a better one. */
  readonly nominees?: readonly Seat[];
}

const voteEnds: readonly Fact["type"][] = ["tied", "vote-voided", "night-fell"];

/** `ahead` are the facts from the vote on. Where it could be made void, its result is a step later. */
function isExiled(seat: Seat, ahead: readonly Fact[]): boolean {
  const end = ahead.findIndex(({ type }) => voteEnds.includes(type));
  return (end < 0 ? ahead : ahead.slice(0, end)).some((fact) => {
    if (fact.type === "flipped") return fact.seat === seat;
    return (
      fact.type === "died" && fact.fates.some((it) => it.seat === seat && it.cause === "exile")
    );
  });
}

function blowsIn(fact: Fact, ahead: () => readonly Fact[], state: State, last: State): Blow[] {
  if (fact.type === "shot") {
    return [{ deed: "shot", seat: fact.seat, target: fact.target, landed: !fact.missed }];
  }
  if (fact.type === "acted" && skillOf(fact.act.skill, state.board).kind === "poison") {
    const { skill, seats, target } = fact.act;
    const landed = landedOn(last, skill, state.round).includes(target);
    return seats.map((seat) => ({ deed: "poison", seat, target, landed }));
  }
  if (fact.type !== "voted" || fact.vote.poll !== "exile" || state.stage.name !== "vote") return [];
  const others = nominees(state, state.stage);
  const outcome = ahead();
  return fact.vote.ballots.flatMap(({ voter: seat, target }) => {
    if (target === null) return [];
    return { deed: "ballot", seat, target, landed: isExiled(target, outcome), nominees: others };
  });
}

/** At the time. One who takes another's side, or won apart, may have had reasons of his own. */
function isGood(then: State, last: State, seat: Seat): boolean {
  // On night 1 the judge may not yet have entered every card.
  const state = { ...then, roles: last.roles };
  const wonApart = last.ending?.winner === "other" && last.ending.winners.includes(seat);
  return sideAt(state, seat) === "good" && !roleAt(state, seat)?.sidesWith && !wonApart;
}

/** Each ballot, poison and shot of a good seat on another. The seat's odds say if it could know. */
export function slipsOf(history: FactsByStep<Fact>): Slip[] {
  const steps = history.map((facts) => ({ facts }));
  const last = history.flat().reduce(evolve, initialState);
  const slips = new Map<string, Slip>();

  function isPlain({ seat, target, nominees }: Blow, step: number): boolean {
    // The odds go by the cards as dealt, and here a good card does not make a good seat.
    if (sidesMayChange(last)) return false;
    const { deals, wolf } = oddsOf(observationsOf(steps, seat, step));
    const hadBetter = nominees?.some((other) => wolf[other] !== 0) ?? true;
    return deals > 0 && wolf[target] === 0 && hadBetter;
  }

  let state = initialState;
  for (const [step, facts] of history.entries()) {
    const ahead = (): Fact[] => history.slice(step).flat();
    for (const blow of facts.flatMap((fact) => blowsIn(fact, ahead, state, last))) {
      const { deed, seat, target } = blow;
      if (seat === target || !isGood(state, last, seat) || !isGood(state, last, target)) continue;
      const plain = isPlain(blow, step);
      if (!plain && !blow.landed) continue;
      const key = `${step} ${target} ${plain}`;
      const seats = [...(slips.get(key)?.seats ?? []), seat];
      const part = deed === "poison" ? "night" : "day";
      slips.set(key, { step, round: state.round, part, deed, seats, target, plain });
    }
    state = facts.reduce(evolve, state);
  }
  return [...slips.values()];
}
