import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { nameSchema } from "../../../clubs/names.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { serverGame } from "../../../games/index.ts";
import { checkScheme, ruleBooks } from "../../../league/points/rule-books.ts";
import { schemeSchema } from "../../../league/points/scheme.ts";
import { checkRegulations } from "../../../league/regulations/check.ts";
import { regulationsSchema } from "../../../league/regulations/replies.ts";
import { readClubRegulations } from "../../../league/regulations/store.ts";
import { listOf } from "../../../league/reply-schemas.ts";
import { closeSeason, reopenSeason } from "../../../league/seasons/closing.ts";
import { listSeasons, readSeason } from "../../../league/seasons/read.ts";
import { listedSeasonSchema, seasonSchema } from "../../../league/seasons/replies.ts";
import { createSeason, deleteSeason, renameSeason } from "../../../league/seasons/seasons.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";
import { openSeasonAt, seasonAt, seasonParams, seasonPath } from "./address.ts";

const names = z.strictObject({
  name: nameSchema,
  competition: nameSchema.nullable().default(null),
});
const newSeason = names.extend({
  id: idSchema.describe("Made by the sender: a resend makes one season"),
  game: z.enum(ruleBooks.map(({ game }) => game)),
  scheme: schemeSchema
    .optional()
    .describe("If left out, the club's, or else the game's first preset"),
  regulations: regulationsSchema
    .nullable()
    .optional()
    .describe("If left out, a copy of the club's"),
});

export function seasonRoutes(app: App, db: Db): void {
  app.get(
    `${clubPath}/seasons`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The club's seasons, the latest first",
        params: clubParams,
        response: { 200: z.object({ seasons: listOf(listedSeasonSchema) }) },
      },
    },
    async ({ access }) => ({ seasons: await listSeasons(db, access.club.id) }),
  );

  app.post(
    `${clubPath}/seasons`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Start a season, with one stage",
        params: clubParams,
        body: newSeason,
        response: { 200: seasonSchema },
      },
    },
    async ({ access: { club }, body }) => {
      const [preset] = serverGame(body.game).scoring.presets;
      const ofClub = await readClubRegulations(db, club.id, body.game);
      const scheme = checkScheme(body.game, body.scheme ?? ofClub?.scheme ?? preset.scheme);
      const { regulations: wanted = ofClub?.regulations } = body;
      const regulations = wanted ? checkRegulations(body.game, wanted) : undefined;
      await createSeason(db, club.id, { ...body, scheme, regulations });
      return readSeason(db, club.id, body.id);
    },
  );

  app.get(
    seasonPath,
    {
      config: { access: "reader" },
      schema: {
        summary: "A season, with its scheme, stages and teams",
        params: seasonParams,
        response: { 200: seasonSchema },
      },
    },
    (request) => seasonAt(db, request),
  );

  app.put(
    `${seasonPath}/name`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Rename a season",
        params: seasonParams,
        body: names,
        response: noContent,
      },
    },
    async (request) => renameSeason(db, await openSeasonAt(db, request), request.body),
  );

  app.delete(
    seasonPath,
    {
      config: { access: "owner" },
      schema: {
        summary: "Delete a season that has no match and no ledger entry",
        params: seasonParams,
        response: noContent,
      },
    },
    async (request) => deleteSeason(db, await openSeasonAt(db, request)),
  );

  app.put(
    `${seasonPath}/closed`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Close a season, so that nothing alters its points, or reopen it",
        params: seasonParams,
        body: z.strictObject({ closed: z.boolean() }),
        response: noContent,
      },
    },
    async (request) => {
      const change = request.body.closed ? closeSeason : reopenSeason;
      await change(db, await seasonAt(db, request));
    },
  );
}
