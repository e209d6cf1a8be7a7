import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { addEntry } from "../../../league/points/add-entry.ts";
import { pageOfEntries } from "../../../league/points/ledger.ts";
import { ledgerPageSchema, ruleBookSchema } from "../../../league/points/replies.ts";
import { newEntrySchema } from "../../../league/points/requests.ts";
import { rescore } from "../../../league/points/rescore.ts";
import { checkScheme, ruleBooks } from "../../../league/points/rule-books.ts";
import { schemeSchema } from "../../../league/points/scheme.ts";
import { listOf } from "../../../league/reply-schemas.ts";
import { changeScheme } from "../../../league/seasons/seasons.ts";
import { previewScheme } from "../../../league/standings/preview.ts";
import { schemePreviewSchema } from "../../../league/standings/replies.ts";
import { accountOf } from "../../access.ts";
import { type App, noContent } from "../../api.ts";
import { openSeasonAt, page, seasonAt, seasonParams, seasonPath } from "./address.ts";

const withScheme = z.strictObject({ scheme: schemeSchema });

/** The scheme and the ledger. */
export function pointsRoutes(app: App, db: Db): void {
  app.get(
    "/api/scoring",
    {
      config: { access: "anyone" },
      schema: {
        summary: "What a scheme can score in each game, and the preset schemes",
        response: { 200: z.object({ games: listOf(ruleBookSchema) }) },
      },
    },
    async () => ({ games: ruleBooks }),
  );

  app.post(
    `${seasonPath}/scheme/preview`,
    {
      config: { access: "owner" },
      schema: {
        summary: "What another scheme would do to the standings",
        params: seasonParams,
        body: withScheme,
        response: { 200: schemePreviewSchema },
      },
    },
    async (request) => {
      const season = await openSeasonAt(db, request);
      return previewScheme(db, season, checkScheme(season.game, request.body.scheme));
    },
  );

  app.put(
    `${seasonPath}/scheme`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Change the scheme, for every match of the season",
        params: seasonParams,
        body: withScheme,
        response: noContent,
      },
    },
    async (request) => {
      const season = await openSeasonAt(db, request);
      await changeScheme(db, season, checkScheme(season.game, request.body.scheme));
    },
  );

  app.get(
    `${seasonPath}/entries`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The ledger of awards, fouls, overrides and penalties, the latest first",
        params: seasonParams,
        querystring: z.object({ page }),
        response: { 200: ledgerPageSchema },
      },
    },
    async (request) => {
      const { id } = await seasonAt(db, request);
      await rescore(db, id);
      return pageOfEntries(db, id, request.query.page);
    },
  );

  app.post(
    `${seasonPath}/entries`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Add to the ledger. An entry is never changed, but can be withdrawn.",
        params: seasonParams,
        body: newEntrySchema,
        response: noContent,
      },
    },
    async (request) => {
      const season = await openSeasonAt(db, request);
      await addEntry(db, request.access.club.id, season, request.body, accountOf(request).id);
    },
  );
}
