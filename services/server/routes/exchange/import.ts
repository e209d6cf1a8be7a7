import { z } from "zod";
import { fileLimits } from "../../../exchange/limits.ts";
import { encodingSchema, type ImportReply, importReplySchema } from "../../../exchange/replies.ts";
import type { Matches } from "../../../matches/matches.ts";
import { type App, clubParams } from "../../api.ts";
import { takeFiles } from "../../uploads.ts";
import { runInWorker } from "../../worker/run-in-worker.ts";
import { matchesPath } from "../matches/requests.ts";
import { spreadsheetImportRoutes, uploadOf } from "./spreadsheet-import.ts";

/** A plugin of its own, since its bodies stay as bytes: the reader works out their encoding. */
export async function importRoute(app: App, { matches }: { matches: Matches }): Promise<void> {
  const { db } = matches;
  takeFiles(app);
  spreadsheetImportRoutes(app, db);

  app.post(
    `${matchesPath}/import`,
    {
      bodyLimit: fileLimits.bytes,
      config: { access: "judge", carriesFiles: true },
      schema: {
        summary: "Store the match in one file, whole or not at all",
        params: clubParams,
        querystring: z.object({
          encoding: encodingSchema.optional().describe("For a file that is not Unicode"),
        }),
        body: z.unknown().describe("A sheet or a FanLang-9 file, as it was saved"),
        response: { 200: importReplySchema, 201: importReplySchema },
      },
    },
    async (request, reply): Promise<ImportReply> => {
      const answer = await runInWorker(db, "importUpload", uploadOf(request));
      reply.code(answer.stored ? 201 : 200);
      return answer;
    },
  );
}
