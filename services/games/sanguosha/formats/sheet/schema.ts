import { z } from "zod";
import { textLimits } from "../../../../engine/text.ts";
import { wordsSchema } from "../../../../engine/text-schema.ts";
import { untilFault } from "../../../../exchange/file/until-fault.ts";
import { fileLimits } from "../../../../exchange/limits.ts";
import {
  aboutMatch,
  playerSchema,
  schemaAddress,
  sheetFormat,
} from "../../../../exchange/sheet-fields.ts";
import { seatLimits } from "../../rules/options.ts";
import { answerSchema, optionsSchema, pinned } from "../../rules/schema.ts";
import { positionKeys, positionSeat, seatSchema } from "../position.ts";

const noted = { note: wordsSchema(textLimits.note).optional() };

const result = z.strictObject({
  winner: z.enum(["lord", "outlaw", "usurper", "draw"]),
  usurper: seatSchema.optional().describe("Who wins, where a called match has two living Usurpers"),
  called: wordsSchema(textLimits.reason).optional().describe("Why the judge ended the match"),
  ...noted,
});

const head = {
  $schema: schemaAddress,
  format: z.literal(sheetFormat),
  game: z.literal("sanguosha"),
  ...aboutMatch,
  options: optionsSchema.optional(),
};

function seatsOf<Row extends z.ZodType>(row: Row): z.ZodArray<Row> {
  return z.array(row).min(seatLimits.least).max(seatLimits.most);
}

const physicalSeat = positionSeat.pick({ seat: true, identity: true }).extend({
  general: wordsSchema("custom:".length + textLimits.name).describe(
    "A standard general's id or name, or any other name",
  ),
  player: playerSchema,
});

const death = z.strictObject({
  seat: seatSchema,
  killer: seatSchema.nullish().describe("Null if there was none, or nobody knows"),
  ...noted,
});

export const physicalSchema = z
  .strictObject({
    ...head,
    seats: seatsOf(physicalSeat),
    deaths: z.array(death).max(seatLimits.most).optional().describe("In order"),
    result: result.nullish(),
  })
  .describe("A match with physical cards");

const step = z.discriminatedUnion("type", [
  answerSchema.extend({ type: z.literal("choose"), ...pinned, ...noted }),
  z.strictObject({
    type: z.literal("gather"),
    answers: z.array(answerSchema).max(seatLimits.most),
    ...pinned,
    ...noted,
  }),
  z.strictObject({ type: z.literal("pass"), ...pinned, ...noted }),
  z.strictObject({ type: z.literal("deal"), ...pinned, ...noted }),
]);

export const playedSchema = z
  .strictObject({
    ...head,
    seats: seatsOf(positionSeat.extend({ player: playerSchema })),
    ...positionKeys,
    ...pinned,
    steps: untilFault(step, fileLimits.events).describe("Every answer from the first turn on"),
    result: result.nullish(),
  })
  .describe("A match played in Fupan");

export type PhysicalSheet = z.infer<typeof physicalSchema>;
export type PlayedSheet = z.infer<typeof playedSchema>;
export type SheetResult = z.infer<typeof result>;

export function sanguoshaSheetJsonSchema(): object {
  const about = { title: "Fupan match sheet", description: "One match of Sanguosha." };
  return z.toJSONSchema(z.union([physicalSchema, playedSchema]).meta(about), { io: "input" });
}
