import type { FastifyReply } from "fastify";
import { z } from "zod";
import type { Db } from "../../../db/connection.ts";
import { countings } from "../../analytics/games.ts";
import { standingsOf } from "../../analytics/league/standings.ts";
import type { Filter } from "../../analytics/replies.ts";
import { queryOf } from "../../analytics/schema.ts";
import { readSeason } from "../../clubs/seasons/read.ts";
import { playedOnSchema } from "../../games/record/schema.ts";
import { languages } from "../../games/wording.ts";
import { matchesSheet } from "../../records/table/exports/matches.ts";
import { playersSheet } from "../../records/table/exports/players.ts";
import { ranked, standingsSheet } from "../../records/table/exports/standings.ts";
import {
  mediaTypes,
  type Sheet,
  type TableFormat,
  tableFormats,
  writeTable,
} from "../../records/table/file/write.ts";
import { type App, clubParams, clubPath } from "../api.ts";
import { partQuery, seasonParams, seasonPath } from "./seasons/address.ts";
import { idSchema } from "./shapes.ts";

const download = z.strictObject({
  format: z.enum(tableFormats).default("xlsx"),
  language: z.enum(languages).default("zh").describe("Of the heads, the roles and the sides"),
});

const matchesQuery = download.extend({
  season: idSchema.optional().describe("Only its confirmed matches"),
  game: z.enum(countings.map(({ game }) => game)).optional(),
  from: playedOnSchema.optional(),
  to: playedOnSchema.optional(),
});

const config = { access: "reader" } as const;
const response = { 200: z.unknown().describe("The spreadsheet") };

/** `about` starts the file's name. Only letters and digits of it reach the header. */
async function send(
  reply: FastifyReply,
  about: string,
  sheet: Sheet,
  format: TableFormat,
): Promise<FastifyReply> {
  const name = encodeURIComponent(`${about} ${sheet.name}`.replace(/[^\p{L}\p{N}]+/gu, "-"));
  const disposition = `attachment; filename="fupan.${format}"; filename*=UTF-8''${name}.${format}`;
  const bytes = await writeTable(sheet, format);
  return reply.header("content-disposition", disposition).type(mediaTypes[format]).send(bytes);
}

export function tableExportRoutes(app: App, db: Db): void {
  app.get(
    `${clubPath}/tables/matches`,
    {
      config,
      schema: {
        summary: "Finished matches as a results table, which can be imported again",
        params: clubParams,
        querystring: matchesQuery,
        response,
      },
    },
    async ({ visit: { club }, query }, reply) => {
      const { name } = query.season ? await readSeason(db, club.id, query.season) : club;
      return send(
        reply,
        name,
        await matchesSheet(db, club.id, query, query.language),
        query.format,
      );
    },
  );

  app.get(
    `${clubPath}/tables/players`,
    {
      config,
      schema: {
        summary: "Every player's figures as a spreadsheet",
        params: clubParams,
        querystring: queryOf<Filter & z.infer<typeof download>>(download.shape),
        response,
      },
    },
    async ({ visit: { club }, query: { format, language, ...filter } }, reply) => {
      const { name } = filter.season ? await readSeason(db, club.id, filter.season) : club;
      return send(reply, name, await playersSheet(db, club.id, filter, language), format);
    },
  );

  app.get(
    `${seasonPath}/standings/table`,
    {
      config,
      schema: {
        summary: "The standings as a spreadsheet",
        params: seasonParams,
        querystring: download.extend({ ...partQuery.shape, of: z.enum(ranked).default("players") }),
        response,
      },
    },
    async ({ visit, params, query }, reply) => {
      const standings = await standingsOf(db, visit.club.id, params.season, query);
      const { season, stage, group } = standings;
      const about = [season, stage, group].flatMap((part) => part?.name ?? []).join(" ");
      return send(reply, about, standingsSheet(standings, query.of, query.language), query.format);
    },
  );
}
