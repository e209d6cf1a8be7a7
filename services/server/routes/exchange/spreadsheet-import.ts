import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { nameSchema } from "../../../clubs/names.ts";
import { optionalText, wordingSchema } from "../../../engine/reply-schemas.ts";
import { encodings } from "../../../exchange/file/encodings.ts";
import { tableLimits } from "../../../exchange/spreadsheets/limits.ts";
import { fates, type TableReport } from "../../../exchange/spreadsheets/replies.ts";
import type { Upload } from "../../../exchange/upload.ts";
import { accountOf } from "../../access.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import { sendJson } from "../../long-reply.ts";
import { runInWorker } from "../../worker/run-in-worker.ts";
import { replying } from "../matches/replies.ts";

const names = z.array(z.string());

export const encoding = z.enum(encodings);

const remark = z.object({
  row: z.int(),
  column: optionalText,
  where: wordingSchema,
  code: z.string(),
  message: wordingSchema,
});

const report = replying<TableReport>(
  z.object({
    matches: z.array(
      z.object({
        fate: z.enum(fates).describe("`scored`: the club had it, and the table's points are added"),
        id: optionalText,
        row: z.int(),
        label: optionalText,
        playedOn: optionalText,
        game: optionalText,
        winner: optionalText,
        remarks: z.array(remark),
        update: z
          .enum(["offered", "applied"])
          .nullable()
          .describe("Set where `update` changes the match"),
      }),
    ),
    seasons: z.array(
      z.object({
        id: optionalText,
        competition: optionalText,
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
    encoding: encoding.nullable().describe("What a file that is not Unicode was read as"),
  }),
);

const options = {
  bodyLimit: tableLimits.bytes,
  config: { access: "judge", carriesFiles: true },
} as const;

const schema = {
  params: clubParams,
  querystring: z.object({
    season: nameSchema.optional().describe("For the rows that name none"),
    update: z
      .stringbool()
      .optional()
      .describe("Make the matches that tables made what this one says"),
    encoding: encoding.optional().describe("For a file that is not Unicode"),
  }),
  body: z.unknown().describe("A results table in CSV or .xlsx, as it was saved"),
  response: { 200: report },
};

export function uploadOf(
  request: FastifyRequest<{ Querystring: Pick<Upload, "encoding"> }>,
): Upload {
  const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  return {
    clubId: request.access.club.id,
    accountId: accountOf(request).id,
    bytes,
    encoding: request.query.encoding,
  };
}

/** For a scope whose bodies stay as bytes. */
export function tableImportRoutes(app: App, db: Db): void {
  app.post(
    `${clubPath}/tables/preview`,
    { ...options, schema: { ...schema, summary: "What importing a results table would do" } },
    async (request, reply) => {
      const { season, update } = request.query;
      await sendJson(
        reply,
        await runInWorker(db, "previewTable", uploadOf(request), { season, update }),
      );
    },
  );

  app.post(
    `${clubPath}/tables/import`,
    { ...options, schema: { ...schema, summary: "Store a results table's matches and points" } },
    async (request, reply) => {
      const { season, update } = request.query;
      await sendJson(
        reply,
        await runInWorker(db, "importTable", uploadOf(request), { season, update }),
      );
    },
  );
}
