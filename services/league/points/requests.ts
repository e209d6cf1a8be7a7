import { z } from "zod";
import { refusal } from "../../engine/refusal.ts";
import { textLimits } from "../../engine/text.ts";
import { wordsSchema } from "../../engine/text-schema.ts";
import { refusedAs } from "../../errors/schema-fault.ts";
import { awards, columns, type NewEntry, type Scheme, tieBreaks } from "../seasons/replies.ts";
import { mostPoints, parsePoints } from "./thousandths.ts";

const badPoints = refusal(
  "bad-points",
  `Points have at most three decimal places, and lie within ±${mostPoints}.`,
  `分数最多三位小数，范围是 ±${mostPoints}。`,
);
const notBelowZero = refusal("bad-foul", "A foul must cost points.", "违规必须扣分。");
const backwards = refusal(
  "bad-bounds",
  "The least that a foul costs is more than the most.",
  "违规扣分的下限不能大于上限。",
);

const points = z
  .number()
  .refine((given) => parsePoints(given) !== null, refusedAs(badPoints))
  .describe("To three decimal places");

export const rankingSchema = z.strictObject({
  by: z.enum(["total", "average"]),
  minimum: z.int().min(0).max(10_000),
  tieBreaks: z.array(z.enum(tieBreaks)).max(tieBreaks.length).readonly(),
});

export const schemeSchema: z.ZodType<Scheme, Scheme> = z
  .strictObject({
    prices: z.record(
      z.string().max(40),
      z.strictObject({ points, most: z.int().min(1).max(99).nullable() }),
    ),
    awards: z.strictObject({ mvp: points, svp: points, scapegoat: points }),
    fouls: z
      .strictObject({ least: points.min(0), most: points.min(0) })
      .refine(({ least, most }) => least <= most, refusedAs(backwards))
      .nullable(),
    ranking: rankingSchema,
  })
  .meta({ id: "Scheme" });

const id = z.uuid().toLowerCase();
const seat = z.int().min(1).max(99);
const entry = z.strictObject({
  id: id.describe("Made by the sender: a resend is stored once"),
  reason: wordsSchema(textLimits.reason),
});
const ofSeat = entry.extend({ matchId: id, seat });

export const entrySchema: z.ZodType<NewEntry, NewEntry> = z.discriminatedUnion("kind", [
  ofSeat.extend({ kind: z.literal("award"), seat: seat.nullable(), award: z.enum(awards) }),
  ofSeat.extend({
    kind: z.literal("foul"),
    points: points.refine((given) => given < 0, refusedAs(notBelowZero)),
  }),
  ofSeat.extend({ kind: z.enum(["adjustment", "override"]), column: z.enum(columns), points }),
  entry.extend({
    kind: z.literal("penalty"),
    stageId: id,
    on: z.enum(["player", "team"]),
    whoId: id,
    points,
  }),
  entry.extend({ kind: z.literal("withdrawal"), entryId: id }),
]);
