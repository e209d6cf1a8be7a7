import type { Seat } from "../../../../engine/contract.ts";
import type { FactsByStep, Slip } from "../../../../engine/playout/rules.ts";
import { roleAt } from "../../roles/index.ts";
import { nominees } from "../../rules/day/electorate.ts";
import { evolve } from "../../rules/evolve.ts";
import type { Fact } from "../../rules/facts.ts";
import { initialState, type State } from "../../rules/state.ts";
import { observationsOf } from "../odds/observations.ts";
import { oddsOf } from "../odds/odds.ts";

/** A harm that one seat aimed at another. */
interface Blow extends Pick<Slip, "deed" | "target"> {
  readonly seat: Seat;
  /** A ballot that exiled nobody cost nothing, and so is not called bad luck. */
  readonly landed: boolean;
  /** For a ballot: with every one of these known to be good, it may have saved a better one. */
  readonly nominees?: readonly Seat[];
}

function isExiled(seat: Seat, step: readonly Fact[]): boolean {
  return step.some((fact) => {
    if (fact.type === "flipped") return fact.seat === seat;
    return (
      fact.type === "died" && fact.fates.some((it) => it.seat === seat && it.cause === "exile")
    );
  });
}

function blowsIn(fact: Fact, step: readonly Fact[], state: State): Blow[] {
  if (fact.type === "shot") {
    return [{ deed: "shot", seat: fact.seat, target: fact.target, landed: true }];
  }
  if (fact.type === "acted" && fact.act.skill === "poison") {
    const { seats, target } = fact.act;
    return seats.map((seat) => ({ deed: "poison", seat, target, landed: true }));
  }
  if (fact.type !== "voted" || fact.vote.poll !== "exile" || state.stage.name !== "vote") return [];
  const others = nominees(state, state.stage);
  return fact.vote.ballots.flatMap(({ voter: seat, target }) => {
    if (target === null) return [];
    return { deed: "ballot", seat, target, landed: isExiled(target, step), nominees: others };
  });
}

/** One who takes another's side, or won apart, may have had reasons of his own. */
function isGood(last: State, seat: Seat): boolean {
  const role = roleAt(last, seat);
  const wonApart = last.ending?.winner === "other" && last.ending.winners.includes(seat);
  return role !== undefined && role.group !== "wolf" && !role.sidesWith && !wonApart;
}

/** Each ballot, poison and shot of a good seat on another. The seat's odds say if it could know. */
export function slipsOf(history: FactsByStep<Fact>): Slip[] {
  const steps = history.map((facts) => ({ facts }));
  const last = history.flat().reduce(evolve, initialState);
  const slips = new Map<string, Slip>();

  function isPlain({ seat, target, nominees }: Blow, step: number): boolean {
    const { deals, wolf } = oddsOf(observationsOf(steps, seat, step));
    const hadBetter = nominees?.some((other) => wolf[other] !== 0) ?? true;
    return deals > 0 && wolf[target] === 0 && hadBetter;
  }

  let state = initialState;
  for (const [step, facts] of history.entries()) {
    for (const blow of facts.flatMap((fact) => blowsIn(fact, facts, state))) {
      const { deed, seat, target } = blow;
      if (seat === target || !isGood(last, seat) || !isGood(last, target)) continue;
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
