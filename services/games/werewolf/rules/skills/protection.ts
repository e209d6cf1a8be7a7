import type { SkillId } from "../../roles/role.ts";
import { targetOn } from "../seats.ts";
import type { Fate, State } from "../state.ts";

/** Guard and antidote each save alone; together they cancel out (同守同救). */
export function survivesKnife(state: State, { seat, cause }: Fate): boolean {
  if (cause !== "knife") return false;
  const covers = (skill: SkillId): boolean => targetOn(state, skill, state.round) === seat;
  const guarded = covers("guard") || covers("copied-guard");
  const saved = covers("antidote");
  if (guarded && saved) return state.rules.guardPlusAntidote === "lives";
  return guarded || saved;
}
