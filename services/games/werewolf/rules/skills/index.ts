import { customName } from "../../../../engine/typed-name.ts";
import { customSkill } from "../../roles/custom.ts";
import type { DaySkill } from "../../roles/day-skill.ts";
import { builtInRoles, roleOf } from "../../roles/index.ts";
import type { Role } from "../../roles/role.ts";
import type { SeatCount, Skill, SkillId } from "../../roles/skill.ts";
import type { Board } from "../state.ts";
import { exactly } from "./limits.ts";

export function skillsOf({ call, parts = [] }: Role): Skill[] {
  return [...new Set([call, ...parts].flatMap((each) => each?.skills ?? []))];
}

export const builtInSkills: readonly Skill[] = builtInRoles.flatMap(skillsOf);
const byId = new Map(builtInSkills.map((skill) => [skill.id, skill]));

export const skillIds: readonly SkillId[] = [...byId.keys()];

export function findSkill(id: SkillId, board: Board): Skill | undefined {
  const card = byId.has(id) ? undefined : board.find(({ role }) => role === id);
  return card?.rule ? roleOf(card).call?.skills[0] : byId.get(id);
}

/** Without its board, a custom role's skill has only its words. */
export function skillOf(id: SkillId, board: Board = []): Skill {
  const skill = findSkill(id, board);
  if (skill) return skill;
  if (customName(id) === null) throw new Error(`No role has the skill "${id}".`);
  return customSkill(id, {});
}

export function seatCountOf({ names, cards }: Skill): SeatCount {
  return names ?? exactly(cards ? 0 : 1);
}

export const daySkills: readonly DaySkill[] = builtInRoles.flatMap((role) => role.daySkills ?? []);

export function daySkillOf(id: string): DaySkill {
  const skill = daySkills.find((each) => each.id === id);
  if (!skill) throw new Error(`No role has the day skill "${id}".`);
  return skill;
}
