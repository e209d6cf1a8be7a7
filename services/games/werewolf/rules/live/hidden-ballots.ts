import type { Fact } from "../facts.ts";
import { isNight } from "../stage.ts";
import type { State } from "../state.ts";

export function withoutBallots(fact: Fact): Fact {
  if (fact.type !== "voted") return fact;
  const { poll, runoff } = fact.vote;
  return { type: "voted", vote: { poll, runoff, ballots: [] } };
}

/** A vote's ballots stay up until the next vote is counted, or the next day breaks. */
export function latestBallots(state: State): Fact | null {
  const latest = state.votes.at(-1);
  if (!latest) return null;
  const { round, ...vote } = latest;
  const day = isNight(state) ? state.round - 1 : state.round;
  return round === day ? { type: "voted", vote } : null;
}
