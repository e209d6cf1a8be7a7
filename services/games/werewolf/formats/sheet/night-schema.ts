import { z } from "zod";
import type { Seat } from "../../../../engine/contract.ts";
import { textLimits } from "../../../../engine/text.ts";
import { wordsSchema } from "../../../../engine/text-schema.ts";
import { builtInRoles } from "../../roles/index.ts";
import type { Skill } from "../../roles/skill.ts";
import type { CommandOf, SeatChoices } from "../../rules/commands.ts";
import { overrulingSchema } from "../../rules/schema.ts";
import { builtInSkills, seatCountOf, skillsOf } from "../../rules/skills/index.ts";
import { choices, reason, roleName, seat, seatKey, seats } from "./fields.ts";

/** What a sheet holds under a skill's key. */
export type Written =
  Seat | readonly Seat[] | string | boolean | Readonly<Record<string, string | null>>;

/** Beside these, each skill has the key that it declares. */
export interface SheetNight {
  kill?: Seat | null;
  picks?: SeatChoices;
  attempt?: Seat | null;
  dq?: readonly Seat[] | null;
  custom?: Record<string, Seat | readonly Seat[] | null>;
  answers?: Record<string, NonNullable<CommandOf<"act">["shown"]>>;
  ruling?: { deaths: Seat[]; reason: string };
  [key: string]: unknown;
}

function schemaFor(skill: Skill): z.ZodType {
  const { key, form } = skill.sheet;
  if (form === "flag") return z.boolean();
  if (skill.cards) return roleName;
  if (form === undefined) {
    const { least, most } = seatCountOf(skill);
    if (most === 1) return seat;
    return least === 1 ? z.union([seat, seats]) : seats;
  }
  const chosen = builtInSkills.filter(({ sheet }) => sheet.key === key && sheet.form === "chosen");
  return z.record(seatKey, z.enum(chosen.map(({ id }) => id)).nullable());
}

function skillFields(): Record<string, z.ZodType> {
  const uses = builtInRoles.flatMap((role) => {
    return skillsOf(role).flatMap((skill) => {
      const { key, otherwise } = skill.sheet;
      const about = `${role.name.en}: ${skill.name.en.toLowerCase()}`;
      const own = { key, skill, about };
      if (otherwise === undefined) return [own];
      return [own, { key: otherwise, skill, about: `${about}, where another role has \`${key}\`` }];
    });
  });
  const fields: Record<string, z.ZodType> = {};
  for (const { key, skill } of uses) {
    const about = new Set(uses.filter((use) => use.key === key).map((use) => use.about));
    fields[key] ??= schemaFor(skill)
      .nullish()
      .describe([...about].join(". "));
  }
  return fields;
}

const name = wordsSchema(textLimits.name * 2);

export const nightSchema = z.strictObject({
  dq: seats.nullish().describe("Seats disqualified before the night's acts"),
  ...skillFields(),
  picks: choices.optional().describe("Wolf to target, where the pack pointed at different seats"),
  attempt: seat.nullish().describe("A wolf whom the pack chose, which the rules write as no kill"),
  custom: z
    .record(name, z.union([seat, seats]).nullable())
    .optional()
    .describe("A custom role's name to the seat or seats that it named"),
  answers: z
    .record(name, overrulingSchema)
    .optional()
    .describe("A check's key, such as `check` or `custom.NAME`, to what the judge showed instead"),
  ruling: z.strictObject({ deaths: seats, reason }).optional(),
}) as z.ZodType<SheetNight, SheetNight>;
