import { z } from "zod";
import { type CurveSettings, Curves } from "../../../coach/curves/curves.ts";
import type { CurveReply } from "../../../coach/curves/replies.ts";
import { wordingSchema } from "../../../engine/reply-schemas.ts";
import type { Matches } from "../../../matches/matches.ts";
import { noSuchMatch } from "../../../matches/refusals.ts";
import { holdsSeat } from "../../access.ts";
import type { App } from "../../api.ts";
import { mayOpenMatch } from "../../club-access.ts";
import { matchParams, matchPath } from "../matches/requests.ts";

const stretch = { round: z.int(), part: z.enum(["start", "night", "day", "round"]) };
const chance = z
  .object({ rate: z.number(), low: z.number(), high: z.number() })
  .describe("The share of playouts won, with its 95% interval");
const point = z.object({
  ...stretch,
  from: z.int().describe("The place among the match's steps of the stretch's first, from 0"),
  to: z.int().describe("How many steps had been played at its end"),
  playouts: z.int().describe("0 for the last point, which is the result"),
  chances: z.record(z.string(), chance).nullable().describe("By side"),
});
const swing = z.object({ point: z.int(), side: z.string(), before: z.number(), after: z.number() });
const slip = z.object({
  ...stretch,
  step: z.int(),
  deed: z.enum(["ballot", "poison", "shot", "peach"]),
  seats: z.int().array().readonly(),
  target: z.int(),
  plain: z.boolean().describe("They could be certain that it went against their own side"),
});
const curveReply: z.ZodType<CurveReply, CurveReply> = z.object({
  none: wordingSchema.nullable().describe("Why the match has no curve, if it has none"),
  playouts: z.int().describe("How many every point has had"),
  planned: z.int(),
  done: z.boolean(),
  sides: z.string().array().readonly(),
  points: point.array().readonly(),
  swings: swing.array().readonly().describe("Up to three, the largest first"),
  slips: slip.array().readonly().nullable().describe("Null until they have been looked for"),
  calibration: wordingSchema.nullable().describe("How well such curves have foretold winners"),
  caveats: wordingSchema.array().readonly(),
});

export function curveRoutes(app: App, matches: Matches, settings?: CurveSettings): void {
  const curves = new Curves(matches.db, (err) => app.log.error({ err }, "curve failed"), settings);
  app.addHook("onClose", async () => curves.close());

  app.get(
    `${matchPath}/curve`,
    {
      config: { access: "reader-or-player-key", admits: holdsSeat },
      schema: {
        summary: "Each side's chance through a finished match, by bot play, and its errors",
        description: "It answers at once with what there is so far. Ask again until it is `done`.",
        params: matchParams,
        response: { 200: curveReply },
      },
    },
    async ({ access, params }) => {
      const match = await matches.read({ clubId: access.club.id, id: params.match });
      if (!mayOpenMatch(access, match)) throw noSuchMatch();
      return curves.of(match);
    },
  );
}
