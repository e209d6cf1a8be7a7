import type { Seat } from "../../../../engine/contract.ts";
import { customName } from "../../../../engine/typed-name.ts";
import type { Skill } from "../../roles/skill.ts";
import type { CommandOf } from "../../rules/commands.ts";
import { seatCountOf } from "../../rules/skills/index.ts";
import { namedBy } from "../../rules/skills/uses.ts";
import type { Act, Board } from "../../rules/state.ts";
import { keyOf } from "./night-keys.ts";
import type { SheetNight, Written } from "./night-schema.ts";
import { makeRole, parseCard } from "./roles.ts";

// An act as a sheet's night holds it, in the form that its skill declares.

/** Like a key that is left out: null, false, or an empty list or object. */
export function isPass(written: unknown): boolean {
  return !written || (typeof written === "object" && Object.keys(written).length === 0);
}

function writtenFor(night: SheetNight, skill: Skill, board: Board): Written | null | undefined {
  const custom = customName(skill.id);
  if (custom !== null) return new Map(Object.entries(night.custom ?? {})).get(custom);
  return night[keyOf(skill, board)] as Written | null | undefined;
}

function choiceIn(
  night: SheetNight,
  skill: Skill,
  board: Board,
  written: Written,
): Partial<CommandOf<"act">> {
  if (typeof written === "string") return { card: parseCard(written, board) };
  if (typeof written === "number") return { target: written };
  // A flag on a skill that names a seat means the knifed one.
  if (typeof written === "boolean")
    return seatCountOf(skill).most > 0 && night.kill ? { target: night.kill } : {};
  if (skill.sheet.form === "chosen") return {};
  return { targets: Array.isArray(written) ? written : Object.keys(written).map(Number) };
}

/** Null if the night does not say that `user` used this skill. */
export function parseAct(
  night: SheetNight,
  skill: Skill,
  board: Board,
  user?: Seat,
): CommandOf<"act"> | null {
  const written = writtenFor(night, skill, board);
  if (!written || isPass(written)) return null;
  if (skill.sheet.form === "chosen" && (written as Record<string, string>)[user ?? 0] !== skill.id)
    return null;
  const shown = night.answers?.[keyOf(skill, board)];
  return {
    type: "act",
    skill: skill.id,
    ...choiceIn(night, skill, board, written),
    ...(shown && { shown }),
  };
}

export function writeAct(night: SheetNight, skill: Skill, board: Board, act: Act): void {
  const { form } = skill.sheet;
  const key = keyOf(skill, board);
  const named = seatCountOf(skill).most > 1 ? namedBy(act) : act.target;
  const custom = customName(skill.id);
  if (custom !== null) night.custom = { ...night.custom, [custom]: named };
  else if (form === "flag") night[key] = true;
  else if (form === "chosen") night[key] = { ...(night[key] as object), [act.target]: skill.id };
  else if (form === "choosers")
    night[key] = Object.fromEntries(namedBy(act).map((seat) => [seat, null]));
  else night[key] = act.card === undefined ? named : makeRole(act.card);
}
