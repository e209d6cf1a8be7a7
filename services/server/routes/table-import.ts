import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { nameSchema } from "../../clubs/names.ts";
import type { Matches } from "../../matches/matches.ts";
import { Turns } from "../../matches/turns.ts";
import { importTable, previewTable } from "../../records/table/import.ts";
import { tableLimits } from "../../records/table/limits.ts";
import { readTable, type TableReading } from "../../records/table/read.ts";
import { fates, type TableReport } from "../../records/table/replies.ts";
import { pacedMap } from "../../stretches.ts";
import { accountOf } from "../access.ts";
import { type App, clubParams, clubPath } from "../api.ts";
import { replying } from "./match-replies.ts";
import { word, wording } from "./shapes.ts";

const names = z.array(z.string());

const remark = z.object({
  row: z.int(),
  column: word,
  where: wording,
  code: z.string(),
  message: wording,
});

const report = replying<TableReport>(
  z.object({
    matches: z.array(
      z.object({
        fate: z.enum(fates).describe("`scored`: the club had it, and the table's points are added"),
        id: word,
        row: z.int(),
        label: word,
        playedOn: word,
        game: word,
        winner: word,
        remarks: z.array(remark),
      }),
    ),
    seasons: z.array(
      z.object({
        id: word,
        competition: word,
        name: z.string(),
        isNew: z.boolean(),
        matches: z.int(),
        newTeams: names,
      }),
    ),
    seasonless: z.boolean().describe("Some rows name no season"),
    newPlayers: names,
    knownPlayers: z.int(),
    unknownRoles: names,
    ignoredHeads: names,
  }),
);

const options = {
  bodyLimit: tableLimits.bytes,
  config: { access: "judge", carriesFiles: true },
} as const;

const schema = {
  params: clubParams,
  querystring: z.object({ season: nameSchema.optional().describe("For the rows that name none") }),
  body: z.unknown().describe("A results table in CSV or .xlsx, as it was saved"),
  response: { 200: report },
};

/** Match by match, since the remarks on a long table can fill tens of megabytes. */
async function sendReport(reply: FastifyReply, { matches, ...rest }: TableReport): Promise<void> {
  const pieces = await pacedMap(matches.entries(), ([index, match]) => {
    return Buffer.from(`${index > 0 ? "," : ""}${JSON.stringify(match)}`);
  });
  const opening = Buffer.from('{"matches":[');
  const close = Buffer.from(`],${JSON.stringify(rest).slice("{".length)}`);
  await reply
    .type("application/json; charset=utf-8")
    .send(Buffer.concat([opening, ...pieces, close]));
}

/** For a scope whose bodies stay as bytes. */
export function tableImportRoutes(app: App, matches: Matches): void {
  // One table at a time, since the largest takes some hundred megabytes.
  const turns = new Turns();
  const withTable = async (
    { body }: FastifyRequest,
    reply: FastifyReply,
    use: (table: TableReading) => Promise<TableReport>,
  ): Promise<void> => {
    const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
    await sendReport(reply, await turns.take("table", async () => use(await readTable(bytes))));
  };

  app.post(
    `${clubPath}/tables/preview`,
    { ...options, schema: { ...schema, summary: "What importing a results table would do" } },
    (request, reply) => {
      const { visit, query } = request;
      return withTable(request, reply, (table) =>
        previewTable(matches.db, visit.club.id, table, query.season),
      );
    },
  );

  app.post(
    `${clubPath}/tables/import`,
    { ...options, schema: { ...schema, summary: "Store a results table's matches and points" } },
    (request, reply) => {
      const importer = { matches, clubId: request.visit.club.id, accountId: accountOf(request).id };
      return withTable(request, reply, (table) =>
        importTable(importer, table, request.query.season),
      );
    },
  );
}
