import type { Turning } from "../../roles/odds.ts";
import type { Role, RoleId } from "../../roles/role.ts";
import type { Skill } from "../../roles/skill.ts";
import { rolesHaving, rolesOnBoard } from "../../rules/abilities.ts";
import { isHeld, type NightCall, nightOrder } from "../../rules/night/calls.ts";
import type { Board, State } from "../../rules/state.ts";
import { memo } from "./memo.ts";

export interface BoardSkill {
  readonly skill: Skill;
  readonly call: NightCall;
}

export interface Turner extends BoardSkill {
  readonly turning: Turning;
}

const skillsByBoard = new WeakMap<Board, BoardSkill[]>();

/** In the order of the night. A turning that the house rules leave out is not among them. */
export function skillsOn(table: State): readonly BoardSkill[] {
  // A board is set together with its rules.
  return memo(skillsByBoard, table.board, () => listSkills(table));
}

function listSkills(table: State): BoardSkill[] {
  return nightOrder(table).flatMap((call) => {
    const skills = call.skills.filter(({ odds }) => {
      return !odds.turning || isHeld({ ...table, round: 1 }, call);
    });
    return skills.map((skill) => ({ skill, call }));
  });
}

/** A card is settled first, then a neighbour is turned, and what a holder may become comes last. */
function orderOf({ turning }: Turner): number {
  if (turning.certain) return 0;
  return turning.of === "neighbour" ? 1 : 2;
}

/** The skills that may make a seat other than it was dealt. */
export function turnersOn(table: State): Turner[] {
  const turners = skillsOn(table).flatMap(({ skill, call }) => {
    return skill.odds.turning ? { skill, call, turning: skill.odds.turning } : [];
  });
  return turners.sort((one, other) => orderOf(one) - orderOf(other));
}

export function hasRoleWith(table: State, ability: keyof Role): boolean {
  return rolesHaving(table, ability).length > 0;
}

/** Whether some seat may have lost its skill on a night, unknown to the others. */
export function mayBlock(table: State): boolean {
  return hasRoleWith(table, "seals") || skillsOn(table).some(({ skill }) => skill.blocks);
}

/** The roles that may take a seat's skill away for the day as well. */
export function dayBlockers(table: State): RoleId[] {
  if (table.rules.fearLasts === "night") return [];
  return skillsOn(table).flatMap(({ skill, call }) => (skill.blocks ? call.role.id : []));
}

/** Whether a check that shows a wolf always names a seat that was dealt a wolf's card. */
export function checksAreSure(table: State): boolean {
  const moves = skillsOn(table).some(({ skill }) => skill.odds.leeway?.(table)?.moves);
  const frames = rolesOnBoard(table).some(
    ({ checksAs, group }) => checksAs === "wolf" && group !== "wolf",
  );
  return !moves && !frames && turnersOn(table).length === 0;
}
