import type { Seat } from "../../../../engine/contract.ts";
import { fault } from "../../../../exchange/fault.ts";
import type { DaySkill } from "../../roles/day-skill.ts";
import { builtInRoles } from "../../roles/index.ts";
import { holds } from "../../rules/abilities.ts";
import type { CommandOf } from "../../rules/commands.ts";
import { allSeats, seatOf } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import type { RoundChecklist } from "./checklist.ts";

/** The use of the day skill that has this key and moment, by whoever has its card. */
export function declaration(
  state: State,
  checklist: RoundChecklist,
  { sheetKey, moment }: Pick<DaySkill, "sheetKey" | "moment">,
  target?: Seat,
): CommandOf<"declare"> {
  const isMeant = (skill: DaySkill): boolean =>
    skill.sheetKey === sheetKey && skill.moment === moment;
  const role = builtInRoles.find(({ daySkills }) => daySkills?.some(isMeant));
  const skill = role?.daySkills?.find(isMeant);
  if (!role || !skill) throw new Error(`No day skill is written as "${sheetKey}".`);
  const seat =
    allSeats(state).find((each) => holds(state, each, role.id)) ?? seatOf(state, role.id);
  if (seat) return { type: "declare", skill: skill.id, seat, ...(target && { target }) };
  const { en, zh } = role.name;
  const path = checklist.pathOf(`day.${sheetKey}`);
  throw fault(path, "not-on-board", `No seat is the ${en.toLowerCase()}.`, `本局没有人是${zh}。`);
}
