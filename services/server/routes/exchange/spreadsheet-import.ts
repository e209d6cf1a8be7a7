import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { nameSchema } from "../../../clubs/names.ts";
import { encodingSchema } from "../../../exchange/replies.ts";
import { spreadsheetLimits } from "../../../exchange/spreadsheets/limits.ts";
import { spreadsheetReportSchema } from "../../../exchange/spreadsheets/replies.ts";
import type { UploadedFile } from "../../../exchange/upload.ts";
import { accountOf } from "../../access.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import { sendJson } from "../../long-reply.ts";
import { bytesOf } from "../../uploads.ts";
import { runInWorker } from "../../worker/run-in-worker.ts";

const options = {
  bodyLimit: spreadsheetLimits.bytes,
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
    encoding: encodingSchema.optional().describe("For a file that is not Unicode"),
  }),
  body: z.unknown().describe("A results table in CSV or .xlsx, as it was saved"),
  response: { 200: spreadsheetReportSchema },
};

export function uploadOf(
  request: FastifyRequest<{ Querystring: Pick<UploadedFile, "encoding"> }>,
): UploadedFile {
  return {
    clubId: request.access.club.id,
    accountId: accountOf(request).id,
    bytes: bytesOf(request),
    encoding: request.query.encoding,
  };
}

/** For a scope whose bodies stay as bytes. */
export function spreadsheetImportRoutes(app: App, db: Db): void {
  const routes = [
    ["preview", "previewSpreadsheet", "What importing a results table would do"],
    ["import", "importSpreadsheet", "Store a results table's matches and points"],
  ] as const;
  for (const [path, job, summary] of routes) {
    app.post(
      `${clubPath}/tables/${path}`,
      { ...options, schema: { ...schema, summary } },
      async (request, reply) => {
        const { season, update } = request.query;
        await sendJson(reply, await runInWorker(db, job, uploadOf(request), { season, update }));
      },
    );
  }
}
