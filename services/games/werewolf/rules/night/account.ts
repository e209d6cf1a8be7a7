import type { Seat } from "../../../../engine/contract.ts";
import type { Effect, Skill } from "../../roles/skill.ts";
import type { FactOf } from "../facts.ts";
import { leaderOutOf } from "../linked-deaths.ts";
import { skillOf } from "../skills/index.ts";
import type { Act, Diversion, Fate, State } from "../state.ts";
import { type JudgedBlow, type NightOutcome, resolveNight } from "./fates.ts";

// A night told act by act, for the words and the pictures that explain it.

export interface ActAccount {
  readonly act: Act;
  readonly skill: Skill;
  /** Undefined if it failed. */
  readonly effect: Effect | undefined;
  readonly diversions: readonly Diversion[];
  readonly blows: readonly JudgedBlow[];
}

/** A death that no blow brought. */
export interface OtherDeath extends Fate {
  /** The seat that it followed out, if any. */
  readonly leader: Seat | undefined;
}

export interface NightAccount extends NightOutcome {
  readonly acts: readonly ActAccount[];
  readonly others: readonly OtherDeath[];
}

/**
 * `state` is the judge's, at night. Given the night's `dawn`, the deaths are those that it stored,
 * which a ruling may have made other than the rules'.
 */
export function accountOf(state: State, dawn?: FactOf<"day-broke">): NightAccount {
  const byRule = resolveNight(state);
  const {
    doomed: fates,
    delayed = [],
    diversions = [],
  } = dawn ?? { ...byRule, doomed: byRule.fates };
  const tonight = state.acts.filter(({ round }) => round === state.round);
  const acts = tonight.map((act): ActAccount => {
    return {
      act,
      skill: skillOf(act.skill, state.board),
      effect: byRule.effects.find((effect) => effect.act === act),
      diversions: diversions.filter(({ skill }) => skill === act.skill),
      blows: byRule.blows.filter(({ skill }) => skill === act.skill),
    };
  });
  const isStruck = ({ seat, cause }: Fate): boolean => {
    return byRule.blows.some(
      (blow) => !blow.wardedBy && blow.seat === seat && blow.cause === cause,
    );
  };
  const others = [...fates, ...delayed]
    .filter((fate) => !isStruck(fate))
    .map((fate) => ({ ...fate, leader: leaderOutOf(byRule.state, fate, byRule.fates, "night") }));
  return { ...byRule, fates, delayed, diversions, acts, others };
}

/** The death that a seat comes to, at dawn or later. */
export function fateIn({ fates, delayed }: NightAccount, seat: Seat): Fate | undefined {
  return [...fates, ...delayed].find((fate) => fate.seat === seat);
}

/** Whether its user was shown the opposite of the truth. */
export function isReversed({ state }: NightAccount, { act, skill }: ActAccount): boolean {
  return skill.shows === "side" && act.seats.some((user) => state.statuses[user]?.powerless);
}

/** Whether the night's acts, as they were named, do not show what came of this one. */
export function isSurprising(night: NightAccount, account: ActAccount): boolean {
  const { effect, blows, diversions } = account;
  if (diversions.length > 0 || isReversed(night, account)) return true;
  if (effect?.skill.decidedBy?.(night, effect)) return true;
  return blows.some(({ cause, wardedBy }) => {
    if (wardedBy === null) return cause === "reflect";
    return wardedBy === "immune" || skillOf(wardedBy, night.state.board).kind === "kill";
  });
}

export function needsTelling(night: NightAccount, account: ActAccount): boolean {
  return account.blows.length > 0 || isSurprising(night, account);
}
