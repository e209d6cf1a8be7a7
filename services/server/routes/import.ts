import { z } from "zod";
import { resultOf } from "../../games/record/outcome.ts";
import { wordsOf } from "../../games/text.ts";
import type { Matches } from "../../matches/matches.ts";
import { importMatches } from "../../records/import.ts";
import { fileLimits } from "../../records/limits.ts";
import { readUploadedMatch } from "../../records/read.ts";
import type { ImportReply } from "../../records/replies.ts";
import { Rejection } from "../../rejection.ts";
import { accountOf } from "../access.ts";
import { type App, clubParams } from "../api.ts";
import { limitUploads } from "../uploads.ts";
import { matchesPath } from "./match-requests.ts";
import { tableImportRoutes } from "./table-import.ts";

const importReply = z.object({
  id: z.uuid(),
  stored: z.boolean().describe("False if the club had this match already"),
  differs: z
    .literal(true)
    .optional()
    .describe("Skipped, with details that the club's match does not have"),
  resembles: z.uuid().optional().describe("An earlier match with the same day and cards"),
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
  tableImportRoutes(app, matches);

  app.post(
    `${matchesPath}/import`,
    {
      bodyLimit: fileLimits.bytes,
      config: { access: "judge", carriesFiles: true },
      schema: {
        summary: "Store the match in one file, whole or not at all",
        params: clubParams,
        body: z.unknown().describe("A sheet or a FanLang-9 file, as it was saved"),
        response: { 200: importReply, 201: importReply },
      },
    },
    async (request, reply): Promise<ImportReply> => {
      const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      const reading = await readUploadedMatch(bytes, accountOf(request).id);
      const answer = (await importMatches(db, request.visit.club.id, [reading])).get(reading);
      if (!answer || answer instanceof Rejection) throw answer;
      const { game, record, texts } = reading;
      const { title, playedOn } = record;
      reply.code(answer.stored ? 201 : 200);
      const winner = resultOf(game, record)?.winner ?? null;
      return { ...answer, game: game.id, title: title && wordsOf(title, texts), playedOn, winner };
    },
  );
}
