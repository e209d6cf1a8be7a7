import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { seasonLimits } from "../../../league/limits.ts";
import { matchRefSchema } from "../../../league/points/replies.ts";
import { listOf } from "../../../league/reply-schemas.ts";
import { drawLot, matchesInLot, settleLots, withdrawLot } from "../../../league/seasons/lots.ts";
import { stageIn } from "../../../league/seasons/read.ts";
import { lotSchema } from "../../../league/seasons/replies.ts";
import { accountOf } from "../../access.ts";
import { type App, noContent } from "../../api.ts";
import { openSeasonAt, seasonAt, seasonParams, seasonPath } from "./address.ts";

const path = `${seasonPath}/stages/:stage/lots`;
const params = seasonParams.extend({ stage: idSchema });
const number = z.int().min(1).max(seasonLimits.lotMatches);
const draw = z.strictObject({
  id: idSchema,
  among: number.min(2).describe("The stage's first so many matches"),
  number: number.optional().describe("From a physical draw. With none, the server draws."),
});
const lots = z.object({
  lots: listOf(lotSchema),
  matches: listOf(matchRefSchema).describe("The finished ones, as a lot would number them now"),
});

export function lotRoutes(app: App, db: Db): void {
  app.get(
    path,
    {
      config: { access: "reader" },
      schema: { summary: "A stage's lots, and its matches", params, response: { 200: lots } },
    },
    async (request) => {
      await settleLots(db, (await seasonAt(db, request)).id);
      const season = await seasonAt(db, request);
      const stage = stageIn(season, request.params.stage);
      return { lots: stage.lots, matches: await matchesInLot(db, season, stage) };
    },
  );

  app.post(
    path,
    {
      config: { access: "judge" },
      schema: {
        summary: "Annul one of a stage's matches by lot (抽局)",
        params,
        body: draw,
        response: noContent,
      },
    },
    async (request) => {
      const season = await openSeasonAt(db, request);
      const stage = stageIn(season, request.params.stage);
      await drawLot(db, season, stage, request.body, accountOf(request).id);
    },
  );

  app.delete(
    `${path}/:lot`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Withdraw a lot, which stays on record",
        params: params.extend({ lot: idSchema }),
        response: noContent,
      },
    },
    async (request) => {
      const season = await openSeasonAt(db, request);
      const stage = stageIn(season, request.params.stage);
      await withdrawLot(db, season, stage, request.params.lot, accountOf(request).id);
    },
  );
}
