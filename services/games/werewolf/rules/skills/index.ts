import type { Seat } from "../../../../engine/contract.ts";
import { builtInRoles, roleAt, roleOf } from "../../roles/index.ts";
import { findingOf, type Skill, type SkillId } from "../../roles/role.ts";
import type { Act, State } from "../state.ts";

const skills = builtInRoles.flatMap(({ call }) => call?.skills ?? []);
const byId = new Map(skills.map((skill) => [skill.id, skill]));

export function skillOf(id: SkillId): Skill {
  const skill = byId.get(id);
  if (!skill) throw new Error(`No role has the skill "${id}".`);
  return skill;
}

/** The uses of skills in this round's night. */
export function actsTonight(state: State): Act[] {
  return state.acts.filter(({ round }) => round === state.round);
}

/** The seats that have lost their skills for this round's night. */
export function blockedSeats(state: State): Seat[] {
  return actsTonight(state).flatMap(({ skill, target }) => (skillOf(skill).blocks ? target : []));
}

/** What a skill shows of its target, which is not always the truth. */
export function shownBy(
  state: State,
  { shows }: Skill,
  target: Seat,
): Pick<Act, "finding" | "role"> {
  if (!shows) return { finding: null };
  // On night 1 every wolf is identified before any check, so a seat with no card yet is good.
  const role = roleAt(state, target);
  if (shows === "side" || !role) return { finding: role?.checksAs ?? findingOf(role?.group) };
  const pose = shows === "pose" ? role.posesAs?.(state) : undefined;
  const card = state.board.find((each) => each.role === pose);
  const shown = card ? roleOf(card) : role;
  return { finding: findingOf(shown.group), role: shown.id };
}
