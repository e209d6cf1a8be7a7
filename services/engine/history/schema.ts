import { z } from "zod";
import type { Typed } from "../contract.ts";
import { textLimits } from "../text.ts";
import { idOrCustomSchema, textSchema } from "../text-schema.ts";
import { eventLimit } from "./capacity.ts";
import { editLimit } from "./correction.ts";
import { matchKinds, type Open, type RecordCommand } from "./events.ts";
import { chargeFields } from "./foul-schema.ts";

export const commandIdSchema = z.string().regex(/^[\w-]{1,64}$/);
export const playedOnSchema = z.iso
  .date()
  .regex(/^(19|20)\d\d-/)
  .meta({ format: "date" });

const stepId = z.string().regex(/^[\w-]{1,64}(\.\d{1,5})?$/);
const title = textSchema(textLimits.title).nullable();
export const seatingSchema = z
  .array(z.strictObject({ seat: z.int().min(1).max(99), player: z.uuid().nullable() }))
  .max(99);

const id = z.string().regex(/^[a-z-]{1,40}$/);
const idOrName = idOrCustomSchema.describe("A built-in id, or `custom:` and a name");

export const givenSeatSchema = z.strictObject({
  role: idOrName,
  side: id.optional().describe("Needed only where the role leaves it open"),
  won: z.boolean().optional().describe("Needed only where the side leaves it open"),
  group: id.optional(),
  general: idOrName.optional(),
});

export const givenResultSchema = z.strictObject({
  winner: id,
  seats: z.array(givenSeatSchema).max(99),
  note: textSchema(textLimits.note).optional(),
});

const openResultSchema = z.strictObject({
  type: z.literal("open-result"),
  result: givenResultSchema,
  title,
  playedOn: playedOnSchema.nullable(),
  kind: z.enum(matchKinds),
  players: seatingSchema,
});

export function openSchema<Command extends Typed>(
  command: z.ZodType<Command>,
): z.ZodType<Open<Command>> {
  return z.strictObject({
    type: z.literal("open"),
    setUp: command,
    title,
    playedOn: playedOnSchema.nullable(),
    kind: z.enum(matchKinds),
    players: seatingSchema,
    bots: z.literal(true).optional().describe("Bots played in it, so it counts in no figure"),
  });
}

/** The other commands about a match's record, given the schema of the game's own commands. */
export function recordCommandSchema<Command extends Typed>(
  command: z.ZodType<Command>,
): z.ZodType<RecordCommand<Command>> {
  const edit = z.strictObject({ step: stepId, commands: z.array(command).max(editLimit) });
  return z.discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("correct"),
      edits: z.array(edit).min(1).max(editLimit),
      dropping: z.int().min(0).max(eventLimit),
      reason: textSchema(textLimits.reason).optional(),
    }),
    openResultSchema,
    z.strictObject({
      type: z.literal("correct-result"),
      result: givenResultSchema,
      reason: textSchema(textLimits.reason).optional(),
    }),
    z.strictObject({ type: z.literal("add-remark"), before: stepId, command }),
    z.strictObject({ type: z.literal("remove-remark"), step: stepId }),
    z.strictObject({ type: z.literal("undo") }),
    z.strictObject({
      type: z.literal("annotate"),
      step: stepId,
      note: textSchema(textLimits.note).nullable(),
    }),
    z.strictObject({
      type: z.literal("give-foul"),
      ...chargeFields,
      step: stepId.optional().describe("The step that it came at. Left out, the latest."),
      withStep: z.literal(true).optional().describe("It goes if that step is undone or changed"),
    }),
    z.strictObject({ type: z.literal("withdraw-foul"), foul: commandIdSchema }),
    z.strictObject({ type: z.literal("reseat"), players: seatingSchema }),
    z.strictObject({ type: z.literal("describe"), title, playedOn: playedOnSchema.nullable() }),
    z.strictObject({ type: z.literal("classify"), kind: z.enum(matchKinds) }),
    z.strictObject({ type: z.literal("take-over") }),
  ]);
}
