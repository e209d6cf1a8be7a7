import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { checkScheme, ruleBooks } from "../../../league/points/rule-books.ts";
import { schemeSchema } from "../../../league/points/scheme.ts";
import { checkRegulations } from "../../../league/regulations/check.ts";
import {
  clubRegulationsSchema,
  foulListSchema,
  regulationsInForceSchema,
  regulationsSchema,
} from "../../../league/regulations/replies.ts";
import {
  clocksOfMatch,
  dropClubRegulations,
  foulListOfMatch,
  regulationsInForce,
  setClubRegulations,
} from "../../../league/regulations/store.ts";
import { changeRegulations } from "../../../league/seasons/seasons.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";
import { openSeasonAt, seasonParams, seasonPath } from "./address.ts";

const gamePath = `${clubPath}/regulations/:game`;
const gameParams = clubParams.extend({ game: z.enum(ruleBooks.map(({ game }) => game)) });

/** The boards, house rules and clocks of a club or a season. */
export function regulationRoutes(app: App, db: Db): void {
  app.get(
    gamePath,
    {
      config: { access: "reader" },
      schema: {
        summary: "The boards, house rules and clocks of the club, and of its open seasons",
        params: gameParams,
        response: { 200: regulationsInForceSchema },
      },
    },
    ({ access, params }) => regulationsInForce(db, access.club.id, params.game),
  );

  app.put(
    gamePath,
    {
      config: { access: "owner" },
      schema: {
        summary: "Set the club's regulations, and the scheme that its new seasons start with",
        description: "`GET /api/scoring` has the leagues' presets.",
        params: gameParams,
        body: clubRegulationsSchema,
        response: noContent,
      },
    },
    ({ access, params: { game }, body }) => {
      const regulations = checkRegulations(game, body.regulations);
      const scheme = checkScheme(game, body.scheme);
      return setClubRegulations(db, access.club.id, game, { regulations, scheme });
    },
  );

  app.delete(
    gamePath,
    {
      config: { access: "owner" },
      schema: {
        summary: "Return the club to the game's usual boards, house rules and clocks",
        params: gameParams,
        response: noContent,
      },
    },
    ({ access, params }) => dropClubRegulations(db, access.club.id, params.game),
  );

  app.put(
    `${seasonPath}/regulations`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Set a season's regulations, and with them its scheme if one is given",
        params: seasonParams,
        body: z.strictObject({
          regulations: regulationsSchema.nullable().describe("With null, it follows the club's"),
          scheme: schemeSchema.optional(),
        }),
        response: noContent,
      },
    },
    async (request) => {
      const season = await openSeasonAt(db, request);
      const { regulations, scheme } = request.body;
      await changeRegulations(db, season, {
        regulations: regulations && checkRegulations(season.game, regulations),
        scheme: scheme && checkScheme(season.game, scheme),
      });
    },
  );

  app.get(
    `${clubPath}/matches/:match/clocks`,
    {
      config: { access: "judge" },
      schema: {
        summary: "The clocks that a match's season, or else its club, sets for the console",
        params: clubParams.extend({ match: idSchema }),
        response: { 200: z.object({ clocks: regulationsSchema.shape.clocks }) },
      },
    },
    async ({ access, params }) => ({
      clocks: await clocksOfMatch(db, access.club.id, params.match),
    }),
  );

  app.get(
    `${clubPath}/matches/:match/foul-list`,
    {
      config: { access: "judge" },
      schema: {
        summary: "The fouls that a match's season, or else its club, lists for the console",
        params: clubParams.extend({ match: idSchema }),
        response: { 200: z.object({ fouls: foulListSchema }) },
      },
    },
    async ({ access, params }) => ({
      fouls: await foulListOfMatch(db, access.club.id, params.match),
    }),
  );
}
