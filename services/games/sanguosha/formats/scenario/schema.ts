import { z } from "zod";
import { textLimits } from "../../../../engine/text.ts";
import { wordsSchema } from "../../../../engine/text-schema.ts";
import { untilFault } from "../../../../exchange/file/until-fault.ts";
import { fileLimits } from "../../../../exchange/limits.ts";
import { aboutMatch, schemaAddress } from "../../../../exchange/sheet-fields.ts";
import { seatLimits } from "../../rules/options.ts";
import { optionsSchema } from "../../rules/schema.ts";
import { phases } from "../../rules/state.ts";
import { cardsSchema } from "../cards.ts";
import { positionKeys, positionSeat, seatSchema, wordSchema } from "../position.ts";

const scenarioFormat = "fupan-scenario/1";

const note = wordsSchema(textLimits.note).optional().describe("For people: it changes nothing");

const answer = z.strictObject({
  seat: seatSchema,
  use: wordSchema.describe(
    "A card's name, a skill, a suit, or `pass`, `discard`, `hand`, `card`, `give`, `top` or `bottom`",
  ),
  via: wordSchema.optional().describe("The skill or equipment that converts or supplies the card"),
  cards: cardsSchema.optional().describe("The first that will do, if left out"),
  targets: z.array(seatSchema).max(seatLimits.most).optional(),
  for: wordSchema
    .optional()
    .describe("Only a question that comes of this card or skill, or `play`, `discard` or `dying`"),
  on: seatSchema.optional().describe("Only a question about this seat"),
  note,
});

export const scenarioSchema = z
  .strictObject({
    $schema: schemaAddress,
    format: z.literal(scenarioFormat),
    game: z.literal("sanguosha").optional(),
    title: aboutMatch.title,
    note,
    options: optionsSchema.optional(),
    seats: z.array(positionSeat).min(seatLimits.least).max(seatLimits.most),
    ...positionKeys,
    answers: untilFault(answer, fileLimits.answers)
      .optional()
      .describe("In the order in which they are given"),
    acceptSkills: z
      .boolean()
      .optional()
      .describe("Accept each optional skill that needs no cards and no targets"),
    turns: z
      .int()
      .min(1)
      .max(fileLimits.turns)
      .optional()
      .describe("How many turns it covers. 1, if left out"),
    stop: z
      .enum(["answers", ...phases])
      .optional()
      .describe(
        "After which phase of the last turn. `answers`, if left out: once they have run out and its player is free to play",
      ),
    seed: z
      .int()
      .min(0)
      .max(2 ** 32 - 1)
      .optional()
      .describe("For blind picks and reshuffles"),
  })
  .meta({
    title: "Fupan scenario",
    description: "A position in Sanguosha, and the answers given from there.",
  });

export type WrittenAnswer = z.infer<typeof answer>;

export function scenarioJsonSchema(): object {
  return z.toJSONSchema(scenarioSchema, { io: "input" });
}
