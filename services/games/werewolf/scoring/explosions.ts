import type { Seat } from "../../../engine/contract.ts";
import type { SeatDeed, SeatOutcome } from "../../../league/points/scoring.ts";
import { roleAt } from "../roles/index.ts";
import { isElection } from "../rules/day/election.ts";
import { verdict } from "../rules/result/verdict.ts";
import { deathOf } from "../rules/seats.ts";
import { current } from "../rules/stage.ts";
import type { Fate, State } from "../rules/state.ts";
import type { Happening } from "./happenings.ts";

function exploderInElection({ fact, before }: Happening): Seat | undefined {
  const now = current(before);
  if (fact.type !== "died" || now.name !== "speeches" || !isElection(now)) return undefined;
  return fact.fates.find(({ cause }) => cause === "explode")?.seat;
}

/** The first alone, if the wolves win. One who was poisoned, or whose skill it is, is excused. */
export function electionExplosion(happenings: readonly Happening[], last: State): SeatDeed[] {
  const first = happenings.find(exploderInElection);
  const seat = first && exploderInElection(first);
  if (!first || !seat || last.ending?.winner !== "wolves") return [];
  const { before, at } = first;
  const poisoned = before.doomed?.some((fate) => fate.seat === seat && fate.cause === "poison");
  if (poisoned || roleAt(before, seat)?.explodesOpenly) return [];
  return [{ seat, rule: "election-explosion", ...at }];
}

function endsMatch(before: State, doomed: readonly Fate[], seat: Seat): boolean {
  const others = doomed.filter((fate) => fate.seat !== seat);
  return verdict({ ...before, doomed }) !== null && verdict({ ...before, doomed: others }) === null;
}

/** The losing good seats that were knifed after an explosion, with no exile vote yet held. */
export function knifedBeforeVoting(
  happenings: readonly Happening[],
  last: State,
  outcomes: readonly SeatOutcome[],
): SeatDeed[] {
  const losers = outcomes.filter(({ side, won }) => side === "good" && !won);
  return happenings.flatMap(({ fact, before, at }) => {
    if (fact.type !== "day-broke" || before.exileDays.length > 0) return [];
    if (!before.deaths.some(({ cause }) => cause === "explode")) return [];
    const knifed = losers.filter(({ seat }) => {
      const death = deathOf(last, seat);
      return death?.cause === "knife" && death.round === at.round;
    });
    return knifed
      .filter(({ seat }) => !endsMatch(before, fact.doomed, seat))
      .map(({ seat }) => ({ seat, rule: "knifed-before-voting", ...at }));
  });
}
