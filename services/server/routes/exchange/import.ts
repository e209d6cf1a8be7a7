import { z } from "zod";
import { fileLimits } from "../../../exchange/limits.ts";
import type { ImportReply } from "../../../exchange/replies.ts";
import type { Matches } from "../../../matches/matches.ts";
import { type App, clubParams } from "../../api.ts";
import { limitUploads } from "../../uploads.ts";
import { runInWorker } from "../../worker/run-in-worker.ts";
import { matchesPath } from "../matches/requests.ts";
import { encoding, tableImportRoutes, uploadOf } from "./spreadsheet-import.ts";

const importReply = z.object({
  id: z.uuid(),
  stored: z.boolean().describe("False if the club had this match already"),
  differs: z
    .literal(true)
    .optional()
    .describe("Skipped, with details that the club's match does not have"),
  resembles: z.uuid().optional().describe("An earlier match with the same day and cards"),
  encoding: encoding.optional().describe("What a file that is not Unicode was read as"),
  game: z.string(),
  title: z.string().nullable(),
  playedOn: z.string().nullable(),
  winner: z.string().nullable().describe("As its game names it. Null if the file is unfinished"),
});

/** A plugin of its own, since its bodies stay as bytes: the reader works out their encoding. */
export async function importRoute(app: App, { matches }: { matches: Matches }): Promise<void> {
  const { db } = matches;
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  limitUploads(app);
  tableImportRoutes(app, db);

  app.post(
    `${matchesPath}/import`,
    {
      bodyLimit: fileLimits.bytes,
      config: { access: "judge", carriesFiles: true },
      schema: {
        summary: "Store the match in one file, whole or not at all",
        params: clubParams,
        querystring: z.object({
          encoding: encoding.optional().describe("For a file that is not Unicode"),
        }),
        body: z.unknown().describe("A sheet or a FanLang-9 file, as it was saved"),
        response: { 200: importReply, 201: importReply },
      },
    },
    async (request, reply): Promise<ImportReply> => {
      const answer = await runInWorker(db, "importUpload", uploadOf(request));
      reply.code(answer.stored ? 201 : 200);
      return answer;
    },
  );
}
