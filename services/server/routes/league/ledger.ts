import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { addEntry } from "../../../league/points/add-entry.ts";
import { pageOfEntries } from "../../../league/points/ledger.ts";
import { entrySchema } from "../../../league/points/requests.ts";
import { rescore } from "../../../league/points/rescore.ts";
import { accountOf } from "../../access.ts";
import { type App, noContent } from "../../api.ts";
import { openSeasonAt, page, seasonAt, seasonParams, seasonPath } from "./address.ts";
import * as replies from "./replies.ts";

export function ledgerRoutes(app: App, db: Db): void {
  app.get(
    `${seasonPath}/entries`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The ledger of awards, fouls, overrides and penalties, the latest first",
        params: seasonParams,
        querystring: z.object({ page }),
        response: { 200: replies.entries },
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
        body: entrySchema,
        response: noContent,
      },
    },
    async (request, reply) => {
      const season = await openSeasonAt(db, request);
      await addEntry(db, request.access.club.id, season, request.body, accountOf(request).id);
      return reply.code(204).send();
    },
  );
}
