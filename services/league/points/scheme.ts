import { z } from "zod";
import { refusal } from "../../engine/refusal.ts";
import type { Infer } from "../../engine/reply-schemas.ts";
import { refusedAs } from "../../errors/schema-fault.ts";
import { tieBreaks } from "./constants.ts";
import { mostPoints, parsePoints } from "./thousandths.ts";

// A season's scheme says what each rule and award is worth, and how its standings are ordered.

const badPoints = refusal(
  "bad-points",
  `Points have at most three decimal places, and lie within ±${mostPoints}.`,
  `分数最多三位小数，范围是 ±${mostPoints}。`,
);
const badBounds = refusal(
  "bad-bounds",
  "The least that a foul costs is more than the most.",
  "违规扣分的下限不能大于上限。",
);

/** Points as somebody typed them. */
export const amountSchema = z
  .number()
  .refine((given) => parsePoints(given) !== null, refusedAs(badPoints))
  .describe("To three decimal places");

const priceSchema = z.strictObject({
  points: amountSchema,
  /** How many times a match it counts for one seat. Null for every time. */
  most: z.int().min(1).max(99).nullable(),
});
export type Price = Infer<typeof priceSchema>;

export const rankingSchema = z.strictObject({
  by: z.enum(["total", "average"]),
  /** With fewer matches, a row is listed last and has no rank. */
  minimum: z.int().min(0).max(10_000),
  tieBreaks: z.array(z.enum(tieBreaks)).max(tieBreaks.length).readonly(),
});
export type Ranking = Infer<typeof rankingSchema>;

export const schemeSchema = z
  .strictObject({
    /** By the ids of the game's rules. One that is left out is worth nothing. */
    prices: z.record(z.string().max(40), priceSchema),
    awards: z.strictObject({ mvp: amountSchema, svp: amountSchema, scapegoat: amountSchema }),
    /** What a foul may cost, as positive amounts. Null sets no bounds. */
    fouls: z
      .strictObject({ least: amountSchema.min(0), most: amountSchema.min(0) })
      .refine(({ least, most }) => least <= most, refusedAs(badBounds))
      .nullable(),
    ranking: rankingSchema,
  })
  .meta({ id: "Scheme" });
export type Scheme = Infer<typeof schemeSchema>;

export function priced(points: number, most: number | null = null): Price {
  return { points, most };
}

export const byTotal: Ranking = { by: "total", minimum: 0, tieBreaks: ["mvp", "svp", "scapegoat"] };

/** For a season that a results table makes: 5 for a win, and the rest by the judge's hand. */
export const plainScheme: Scheme = {
  prices: { win: priced(5) },
  awards: { mvp: 0, svp: 0, scapegoat: 0 },
  fouls: null,
  ranking: byTotal,
};
