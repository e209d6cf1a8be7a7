import type { Seat } from "../../../engine/contract.ts";
import { rolesAt, rolesHaving, survives } from "./abilities.ts";
import { deathOf } from "./seats.ts";
import { partnerIn } from "./skills/effects.ts";
import type { Dying, Fate, State } from "./state.ts";

function followersOf(state: State, dying: Dying, gone: readonly Seat[]): Fate[] {
  const bySkill = rolesAt(state, dying.seat).flatMap((role) => {
    return role.linkedDeath?.(state, dying, gone) ?? [];
  });
  const lovers = rolesHaving(state, "couple").flatMap((role): Fate[] => {
    const seat = partnerIn(role.couple?.(state) ?? [], dying.seat);
    return seat === undefined ? [] : [{ seat, cause: "lover" }];
  });
  return [...lovers, ...bySkill];
}

/** Which of those who are leaving this death follows from, if any. */
export function leaderOutOf(
  state: State,
  { seat, cause }: Fate,
  leaving: readonly Fate[],
  time: Dying["time"],
): Seat | undefined {
  return leaving.find((fate) => {
    const followers = followersOf(state, { ...fate, time }, []);
    return followers.some((next) => next.seat === seat && next.cause === cause);
  })?.seat;
}

/**
 * The deaths that follow from these, and from those in turn. A seat dies only once. Nothing follows
 * yet from a death that `waits`.
 */
export function linkedDeaths(
  state: State,
  fates: readonly Fate[],
  time: Dying["time"],
  waits: (fate: Fate) => boolean = () => false,
): Fate[] {
  const all = [...fates];
  const waiting: Fate[] = [];
  for (const fate of all) {
    const gone = all.map(({ seat }) => seat);
    for (const next of followersOf(state, { ...fate, time }, gone)) {
      if (deathOf(state, next.seat) || all.some(({ seat }) => seat === next.seat)) continue;
      if (!survives(state, { ...next, time })) (waits(next) ? waiting : all).push(next);
    }
  }
  return [...all.slice(fates.length), ...waiting];
}
