import type { Seat } from "../../../../../engine/contract.ts";
import type { Leeway } from "../../../roles/odds.ts";
import type { Effect } from "../../../roles/skill.ts";
import { linkedDeaths } from "../../../rules/linked-deaths.ts";

import { skillOf } from "../../../rules/skills/index.ts";
import { namedBy } from "../../../rules/skills/uses.ts";
import type { Act, Fate, State } from "../../../rules/state.ts";
import { updated } from "../../../rules/updated.ts";
import { hasRoleWith } from "../board-skills.ts";
import { fitsDay } from "./evidence.ts";
import type { FatesOf } from "./fates.ts";
import { type PastNights, pastNightsOf } from "./past.ts";
import type { NightPlan } from "./plan.ts";

export interface Outcome {
  readonly past: PastNights;
  /** Those who are sure to have died. */
  readonly doomed: readonly Seat[];
}

/** `kills` more seats may have died than the rules account for. */
function fitsDeaths(
  { round }: NightPlan,
  state: State,
  fates: readonly Fate[],
  kills: number,
): boolean {
  if (!round.trusted || !round.announced || !round.dawn) return true;
  const dead = round.dawn.seats;
  if (fates.some(({ seat }) => !dead.includes(seat) && !round.overtaken.includes(seat)))
    return false;
  const unexplained = dead.filter((seat) => !fates.some((fate) => fate.seat === seat));
  if (unexplained.length <= kills || kills === 0) return unexplained.length <= kills;
  const leaders = [...unexplained, ...round.overtaken];
  const followers = leaders.flatMap((seat) =>
    linkedDeaths(state, [{ seat, cause: "hidden" }], "night"),
  );
  return (
    unexplained.filter((seat) => !followers.some((fate) => fate.seat === seat)).length <= kills
  );
}

/** Tonight's acts that may have landed elsewhere. Where a protection may have, so may the knife. */
function movedIn(
  { round }: NightPlan,
  effects: readonly Effect[],
  leeways: readonly Leeway[],
): Effect[] {
  const moved = effects.filter((effect) =>
    leeways.some(({ moves }) => moves?.(round.night, effect).length),
  );
  if (!moved.some(({ skill }) => skill.wards)) return moved;
  return effects.filter((effect) => moved.includes(effect) || effect.skill.kind === "knife");
}

/** The sets of acts that may have come to nothing where they were aimed, and the deaths that are then free. */
function loosened(
  plan: NightPlan,
  state: State,
  leeways: readonly Leeway[],
): { voided: Act[][]; kills: number } {
  if (leeways.length === 0) return { voided: [[]], kills: 0 };
  const effects = state.acts
    .filter(({ round }) => round === state.round)
    .map((act) => ({ act, skill: skillOf(act.skill, state.board), seats: namedBy(act) }));
  const moved = movedIn(plan, effects, leeways);
  const deadly = moved.filter(({ skill }) => {
    return skill.strikes || (skill.kind === "check" && hasRoleWith(state, "strikesBack"));
  });
  const kills = leeways.reduce(
    (sum, leeway) => sum + (leeway.kills ?? 0),
    deadly.flatMap(({ seats }) => seats).length,
  );

  const missable = effects.filter(({ skill, act }) => {
    const isBlow = skill.kind === "knife" || skill.kind === "poison";
    return isBlow && plan.struck.includes(act.target) && leeways.some(({ saves }) => saves);
  });
  const voided = missable.reduce(
    (sets, { act }) => sets.flatMap((set) => [set, [...set, act]]),
    [moved.map(({ act }) => act)],
  );
  return { voided, kills };
}

/** Whether the night had killed those who died before the announcement, where a later night turns on it. */
function overtakenIn(
  { round }: NightPlan,
  state: State,
  fates: readonly Fate[],
  isSure: boolean,
): (readonly Fate[])[] {
  if (round.overtaken.length === 0 || !hasRoleWith(state, "seals")) return [[]];
  if (isSure) return [fates.filter(({ seat }) => round.overtaken.includes(seat))];
  return [[], round.overtaken.map((seat) => ({ seat, cause: "hidden" }))];
}

/** Spares most of the work: a death needs an act that names the seat, or is its own. */
function leavesDeathOut({ round }: NightPlan, state: State): boolean {
  if (!round.trusted || !round.dawn) return false;
  const tonight = state.acts.filter((act) => act.round === state.round);
  return round.dawn.seats.some((seat) => {
    if (state.stays.some((stay) => stay.seat === seat)) return false;
    return !tonight.some((act) => namedBy(act).includes(seat) || act.seats.includes(seat));
  });
}

/** How a night with these acts may have ended, so as to show the viewer what they saw. */
export function outcomesOf(
  plan: NightPlan,
  state: State,
  leeways: readonly Leeway[],
  fatesOf: FatesOf,
): Outcome[] {
  const { voided, kills } = loosened(plan, state, leeways);
  if (kills === 0 && leavesDeathOut(plan, state)) return [];
  return voided.flatMap((gone) => {
    const played =
      gone.length === 0
        ? state
        : updated(state, { acts: state.acts.filter((act) => !gone.includes(act)) });
    const fates = fatesOf(played);
    if (!fitsDeaths(plan, played, fates, kills) || !fitsDay(plan, state, fates)) return [];
    const doomed = fates.map(({ seat }) => seat);
    return overtakenIn(plan, state, fates, plan.round.trusted && kills === 0).map((overtaken) => {
      return { past: pastNightsOf(state, overtaken), doomed };
    });
  });
}
