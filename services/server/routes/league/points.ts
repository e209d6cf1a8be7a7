import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { checkScheme, ruleBooks } from "../../../league/points/games.ts";
import { schemeSchema } from "../../../league/points/requests.ts";
import { changeScheme } from "../../../league/seasons/seasons.ts";
import { previewScheme } from "../../../league/standings/preview.ts";
import { type App, noContent } from "../../api.ts";
import { openSeasonAt, seasonParams, seasonPath } from "./address.ts";
import * as replies from "./replies.ts";

const withScheme = z.strictObject({ scheme: schemeSchema });

export function schemeRoutes(app: App, db: Db): void {
  app.get(
    "/api/scoring",
    {
      config: { access: "anyone" },
      schema: {
        summary: "What a scheme can score in each game, and the preset schemes",
        response: { 200: replies.ruleBooks },
      },
    },
    async () => ({ games: ruleBooks }),
  );

  app.post(
    `${seasonPath}/scheme/preview`,
    {
      config: { access: "owner" },
      schema: {
        summary: "What another scheme would do to the standings",
        params: seasonParams,
        body: withScheme,
        response: { 200: replies.preview },
      },
    },
    async (request) => {
      const season = await openSeasonAt(db, request);
      return previewScheme(db, season, checkScheme(season.game, request.body.scheme));
    },
  );

  app.put(
    `${seasonPath}/scheme`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Change the scheme, for every match of the season",
        params: seasonParams,
        body: withScheme,
        response: noContent,
      },
    },
    async (request, reply) => {
      const season = await openSeasonAt(db, request);
      await changeScheme(db, season, checkScheme(season.game, request.body.scheme));
      return reply.code(204).send();
    },
  );
}
