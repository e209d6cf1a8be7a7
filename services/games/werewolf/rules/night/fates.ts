import type { Seat } from "../../../../engine/contract.ts";
import type { Blow, Effect, Night, SkillId } from "../../roles/skill.ts";
import { blockedSeats, rolesAt, roleWith, survives } from "../abilities.ts";
import { linkedDeaths } from "../linked-deaths.ts";
import { living } from "../seats.ts";
import type { Cause, Diversion, Fate, State } from "../state.ts";
import { effectsOf } from "./effects.ts";

// The second half of a night: effects ─▶ protections ─▶ deaths ─▶ linked deaths.

/** A blow, with the skill that dealt it and what became of it. */
export interface JudgedBlow extends Blow {
  readonly skill: SkillId;
  /** The skill that kept it off, or `immune`. Null if it landed. */
  readonly wardedBy: string | null;
}

export interface NightOutcome extends Night {
  readonly diversions: readonly Diversion[];
  readonly blows: readonly JudgedBlow[];
  /** The deaths that dawn announces. */
  readonly fates: readonly Fate[];
  readonly delayed: readonly Fate[];
}

function blowsOf(night: Night, effect: Effect): Blow[] {
  const { state } = night;
  const [user] = effect.act.seats;
  if (user !== undefined && state.statuses[user]?.powerless) return [];
  const struck = (effect.skill.strikes?.(night, effect) ?? []).map((blow): Blow => {
    return effect.reflected ? { ...blow, cause: "reflect" } : blow;
  });
  const returned = effect.seats.flatMap((seat): Blow[] => {
    const cause = roleWith(state, seat, "strikesBack")?.strikesBack?.(state, effect);
    return cause && user !== undefined ? [{ seat: user, cause }] : [];
  });
  return [...struck, ...returned];
}

function wardOf(night: Night, blow: Blow): string | null {
  if (survives(night.state, { ...blow, time: "night" })) return "immune";
  if (blow.pierces) return null;
  return (
    night.effects.find((effect) => effect.skill.wards?.(night, effect, blow))?.skill.id ?? null
  );
}

/** A seat hit twice dies once: of poison, or else another cause, or else a dream, or else the knife. */
function precedence(cause: Cause): number {
  const places: Partial<Record<Cause, number>> = { poison: 0, dream: 2, knife: 3 };
  return places[cause] ?? 1;
}

/** One who has lingered since yesterday's exile leaves of that, whatever else hit him. */
export function lingeringFates(state: State): Fate[] {
  const lingering = state.stays.filter(
    ({ lingers, round }) => lingers && round === state.round - 1,
  );
  return lingering.flatMap(({ seat }) =>
    living(state).includes(seat) ? { seat, cause: "exile" } : [],
  );
}

function struckBy(state: State, blows: readonly JudgedBlow[]): Fate[] {
  const landed = blows.filter(({ wardedBy }) => wardedBy === null);
  landed.sort((one, other) => precedence(one.cause) - precedence(other.cause));
  const all = [...lingeringFates(state), ...landed];
  return living(state).flatMap((seat) => {
    const cause = all.find((fate) => fate.seat === seat)?.cause;
    return cause ? { seat, cause } : [];
  });
}

function isDelayed(state: State, fate: Fate, dead: readonly Seat[]): boolean {
  const left = living(state).filter((seat) => seat !== fate.seat && !dead.includes(seat));
  const delays = rolesAt(state, fate.seat).some((role) => role.delaysDeath?.(state, fate, left));
  return delays && !blockedSeats(state).includes(fate.seat);
}

/** The delayed deaths that can wait no longer, now that others have left. */
export function lapsedDelays(state: State): Fate[] {
  const dead = state.doomed?.map(({ seat }) => seat) ?? [];
  return state.delayed.filter((fate) => !isDelayed(state, fate, dead));
}

/** A delayed death takes nobody with it yet, and gives way to a linked one that is not delayed. */
function withLinked(
  state: State,
  struck: readonly Fate[],
): Pick<NightOutcome, "fates" | "delayed"> {
  const mayWait = (fate: Fate): boolean => roleWith(state, fate.seat, "delaysDeath") !== undefined;
  const sure = struck.filter((fate) => !mayWait(fate));
  const dead = [...sure, ...linkedDeaths(state, sure, "night")].map(({ seat }) => seat);
  const waits = (fate: Fate): boolean => mayWait(fate) && isDelayed(state, fate, dead);

  const direct = struck.filter((fate) => !waits(fate));
  const linked = linkedDeaths(state, direct, "night", waits);
  const fates = [...direct, ...linked.filter((fate) => !waits(fate))];
  const delayed = living(state).flatMap((seat) => {
    if (fates.some((fate) => fate.seat === seat)) return [];
    return [...struck, ...linked].find((fate) => fate.seat === seat) ?? [];
  });
  return { fates: fates.sort((one, other) => one.seat - other.seat), delayed };
}

/** All of a night's effects land together. It may be asked at any call, of the acts so far. */
export function resolveNight(start: State): NightOutcome {
  const night = effectsOf(start);
  const blows = night.effects.flatMap((effect) => {
    return blowsOf(night, effect).map((blow) => {
      return { ...blow, skill: effect.skill.id, wardedBy: wardOf(night, blow) };
    });
  });
  return { ...night, blows, ...withLinked(night.state, struckBy(night.state, blows)) };
}

export function nightFates(state: State): readonly Fate[] {
  return resolveNight(state).fates;
}
