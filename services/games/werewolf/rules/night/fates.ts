import { roleAt } from "../../roles/index.ts";
import { deathOf, living } from "../seats.ts";
import { actsTonight, skillOf } from "../skills/index.ts";
import type { Death, Fate, State } from "../state.ts";

/** The deaths that follow from these, and from those in turn. A seat dies only once. */
export function draggedBy(state: State, fates: readonly Fate[], time: Death["time"]): Fate[] {
  const all = [...fates];
  for (const fate of all) {
    const next = roleAt(state, fate.seat)?.linkedDeath?.(state, { ...fate, time });
    if (!next || deathOf(state, next.seat)) continue;
    if (all.every(({ seat }) => seat !== next.seat)) all.push(next);
  }
  return all.slice(fates.length);
}

/** The blows of the night that nothing warded off. */
function blowsLanded(state: State): Fate[] {
  const acts = actsTonight(state);
  const blows = acts.flatMap(({ skill, target }): Fate[] => {
    const cause = skillOf(skill).strikes?.(state, target);
    return cause ? [{ seat: target, cause }] : [];
  });
  return blows.filter((blow) => {
    return !acts.some((act) => act.target === blow.seat && skillOf(act.skill).wards?.(state, blow));
  });
}

/** All of a night's effects land together. Knifed and poisoned is one death, by poison. */
export function nightFates(state: State): Fate[] {
  const blows = blowsLanded(state);
  const struck = living(state).flatMap((seat) => {
    const own = blows.filter((blow) => blow.seat === seat);
    return own.find(({ cause }) => cause !== "knife") ?? own[0] ?? [];
  });
  const fates = [...struck, ...draggedBy(state, struck, "night")];
  return fates.sort((one, other) => one.seat - other.seat);
}
