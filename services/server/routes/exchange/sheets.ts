import { z } from "zod";
import { clubSummarySchema as clubSchema } from "../../../clubs/replies.ts";
import { refusal } from "../../../engine/refusal.ts";
import { Rejection } from "../../../errors/rejection.ts";
import { fileOf } from "../../../exchange/export.ts";
import { serverGame } from "../../../games/index.ts";
import type { Matches } from "../../../matches/matches.ts";
import { noSuchMatch } from "../../../matches/refusals.ts";
import { namesInLog } from "../../../matches/views.ts";
import type { DemoSize } from "../../../simulation/demo.ts";
import { accountOf, holdsSeat } from "../../access.ts";
import type { App } from "../../api.ts";
import { mayOpenMatch } from "../../club-access.ts";
import { languageOf } from "../../language.ts";
import { runInWorker } from "../../worker/run-in-worker.ts";
import { matchParams, matchPath } from "../matches/requests.ts";

const notOver = refusal(
  "not-over",
  "A match has a sheet only once it is over.",
  "对局结束后才能下载记录单。",
);

export function sheetRoutes(app: App, matches: Matches, demoSize?: DemoSize): void {
  app.get(
    `${matchPath}/sheet`,
    {
      config: { access: "reader-or-player-key", admits: holdsSeat },
      schema: {
        summary: "A finished match as a sheet, to download",
        params: matchParams,
        response: { 200: z.unknown().describe("A sheet, as in /api/sheet.schema.json") },
      },
    },
    async ({ access, params }, reply) => {
      const match = await matches.read({ clubId: access.club.id, id: params.match });
      const { record } = match.feed;
      if (!mayOpenMatch(access, match)) throw noSuchMatch();
      if (!match.over) throw new Rejection("conflict", notOver);
      const { name, text } = fileOf({
        ...match,
        record,
        names: await namesInLog(matches.db, match),
      });
      reply.header("content-disposition", `attachment; filename="${name}"`);
      return reply.type("application/json; charset=utf-8").send(Buffer.from(text));
    },
  );

  app.get(
    "/api/sheet.schema.json",
    {
      config: { access: "anyone" },
      schema: { summary: "The JSON Schema of a match sheet", response: { 200: z.looseObject({}) } },
    },
    async () => ({ ...serverGame().formats.jsonSchemas[0].make() }),
  );

  app.post(
    "/api/demo-club",
    {
      config: { access: "signed-in" },
      schema: {
        summary: "The caller's demo club, made and filled with a simulated season the first time",
        response: { 200: clubSchema },
      },
    },
    (request) => {
      const options = {
        language: languageOf(request),
        visibility: "private",
        size: demoSize,
      } as const;
      return runInWorker(matches.db, "demoClubOf", accountOf(request).id, options);
    },
  );
}
