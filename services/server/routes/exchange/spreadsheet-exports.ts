import type { FastifyReply } from "fastify";
import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { languages } from "../../../engine/wording.ts";
import { standingsKinds } from "../../../exchange/spreadsheets/export/standings.ts";
import {
  mediaTypes,
  type SpreadsheetFormat,
  spreadsheetFormats,
} from "../../../exchange/spreadsheets/file/write.ts";
import { readSeason } from "../../../league/seasons/read.ts";
import { matchFilterSchema } from "../../../matches/filter.ts";
import { statisticsDefinitions } from "../../../statistics/games.ts";
import { filterWith } from "../../../statistics/queries.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import type { SpreadsheetFile } from "../../worker/jobs.ts";
import { runInWorker } from "../../worker/run-in-worker.ts";
import { seasonParams, seasonPath, standingsQuery } from "../league/address.ts";

const download = z.strictObject({
  format: z.enum(spreadsheetFormats).default("xlsx"),
  language: z.enum(languages).default("zh").describe("Of the heads, the roles and the sides"),
});

const matchesQuery = download.extend({
  ...matchFilterSchema.shape,
  season: idSchema.optional().describe("Only its confirmed matches, unless `drafts` is given"),
  drafts: z.literal("1").optional().describe("With the season's drafts, as the list has them"),
  game: z.enum(statisticsDefinitions.map(({ game }) => game)).optional(),
});

const config = { access: "reader" } as const;
const response = { 200: z.unknown().describe("The spreadsheet") };

/** Only letters and digits of the file's name reach the header. */
function send(reply: FastifyReply, file: SpreadsheetFile, format: SpreadsheetFormat): FastifyReply {
  const name = encodeURIComponent(file.name.replace(/[^\p{L}\p{N}]+/gu, "-"));
  const disposition = `attachment; filename="fupan.${format}"; filename*=UTF-8''${name}.${format}`;
  return reply.header("content-disposition", disposition).type(mediaTypes[format]).send(file.bytes);
}

export function spreadsheetExportRoutes(app: App, db: Db): void {
  app.get(
    `${clubPath}/tables/matches`,
    {
      config,
      schema: {
        summary: "Finished matches as a results table, which can be imported again",
        description:
          "Takes the filters of the list. Void matches and those with bots are left out.",
        params: clubParams,
        querystring: matchesQuery,
        response,
      },
    },
    async ({ access: { club }, query }, reply) => {
      const { name } = query.season ? await readSeason(db, club.id, query.season) : club;
      const file = await runInWorker(db, "exportMatches", club.id, query);
      return send(reply, { ...file, name: `${name} ${file.name}` }, query.format);
    },
  );

  app.get(
    `${clubPath}/tables/players`,
    {
      config,
      schema: {
        summary: "Every player's figures as a spreadsheet",
        params: clubParams,
        querystring: filterWith(download.shape),
        response,
      },
    },
    async ({ access: { club }, query: { format, language, ...filter } }, reply) => {
      const { name } = filter.season ? await readSeason(db, club.id, filter.season) : club;
      const file = await runInWorker(db, "exportPlayers", club.id, filter, { format, language });
      return send(reply, { ...file, name: `${name} ${file.name}` }, format);
    },
  );

  app.get(
    `${seasonPath}/standings/table`,
    {
      config,
      schema: {
        summary: "The standings as a spreadsheet",
        params: seasonParams,
        querystring: download.extend({
          ...standingsQuery.shape,
          of: z.enum(standingsKinds).default("players"),
        }),
        response,
      },
    },
    async ({ access, params, query }, reply) => {
      const file = await runInWorker(db, "exportStandings", access.club.id, params.season, query);
      return send(reply, file, query.format);
    },
  );
}
