import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { planSite, summaryOf } from "../../../exchange/site/plan.ts";
import { siteSummarySchema } from "../../../exchange/site/replies.ts";
import type { App } from "../../api.ts";
import { runInWorker } from "../../worker/run-in-worker.ts";
import { seasonParams, seasonPath } from "../league/address.ts";

const config = { access: "owner" } as const;

export function siteRoutes(app: App, db: Db): void {
  app.get(
    `${seasonPath}/site`,
    {
      config,
      schema: {
        summary: "How much the season's static site would make public",
        params: seasonParams,
        response: { 200: siteSummarySchema },
      },
    },
    async ({ access, params }) => summaryOf(await planSite(db, access.club, params.season)),
  );

  app.get(
    `${seasonPath}/site.zip`,
    {
      config,
      schema: {
        summary: "The season as a static site, for any file host",
        params: seasonParams,
        querystring: z.strictObject({
          faces: z.literal("1").optional().describe("With the players' uploaded faces"),
        }),
        response: { 200: z.unknown().describe("A zip: see docs/publishing.md") },
      },
    },
    async ({ access: { club }, params, query }, reply) => {
      const zip = await runInWorker(db, "zipSite", club, params.season, query.faces === "1");
      reply.header("content-disposition", `attachment; filename="${club.slug}-site.zip"`);
      return reply.type("application/zip").send(zip);
    },
  );
}
