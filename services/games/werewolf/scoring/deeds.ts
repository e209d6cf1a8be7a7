import type { Seat, Typed } from "../../../engine/contract.ts";
import type { Step } from "../../../engine/history/events.ts";
import type { SeatDeed, SeatOutcome } from "../../../league/points/scoring.ts";
import type { Group } from "../roles/role.ts";
import type { Fact } from "../rules/facts.ts";
import { sideAt } from "../rules/result/verdict.ts";
import { groupAt } from "../rules/seats.ts";
import { daySkillOf, skillOf } from "../rules/skills/index.ts";
import type { State } from "../rules/state.ts";
import { ballotDeeds } from "./ballots.ts";
import { electionExplosion, knifedBeforeVoting } from "./explosions.ts";
import { type Happening, happeningsIn } from "./happenings.ts";

interface Aim {
  readonly seat?: Seat;
  readonly target?: Seat;
}

/** Who aimed a blow at whom. It is judged by the seat named, wherever it landed. */
function blowIn({ fact, before }: Happening): Aim {
  if (fact.type === "shot" || fact.type === "duelled") return fact;
  if (fact.type === "declared" && daySkillOf(fact.use.skill).counts === "hit") return fact.use;
  if (fact.type !== "acted" || skillOf(fact.act.skill, before.board).counts !== "hit") return {};
  return { seat: fact.act.seats[0], target: fact.act.target };
}

/** A member of a third side is in none. */
function countedGroup(state: State, seat: Seat): Group | undefined {
  const group = groupAt(state, seat);
  return group === "third" || sideAt(state, seat) === "other" ? undefined : group;
}

function plainDeeds(happening: Happening): SeatDeed[] {
  const { fact, before, at } = happening;
  if (fact.type === "elected" || fact.type === "disqualified") {
    return [{ seat: fact.seat, rule: fact.type, ...at }];
  }
  const { seat, target } = blowIn(happening);
  if (!seat || !target || countedGroup(before, seat) !== "god") return [];
  const group = countedGroup(before, target);
  return group ? [{ seat, rule: `hit-${group}`, ...at, target }] : [];
}

export function deedsOf(
  steps: readonly Step<Typed, Fact>[],
  state: State,
  outcomes: readonly SeatOutcome[],
): SeatDeed[] {
  const happenings = happeningsIn(steps, state);
  return [
    ...ballotDeeds(happenings, outcomes),
    ...happenings.flatMap(plainDeeds),
    ...electionExplosion(happenings, state),
    ...knifedBeforeVoting(happenings, state, outcomes),
  ];
}
