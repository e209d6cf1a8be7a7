import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { readSeason } from "../../../league/seasons/read.ts";
import type { SeasonHead } from "../../../league/seasons/replies.ts";
import { publish, seasonOfKey, shareKeyOf, unpublish } from "../../../league/seasons/seasons.ts";
import { standingsIn } from "../../../league/standings/standings.ts";
import { type App, noContent } from "../../api.ts";
import { seasonAt, seasonParams, seasonPath, standingsQuery } from "./address.ts";
import * as replies from "./replies.ts";

const link = z.object({
  path: z
    .string()
    .nullable()
    .describe("The link, less the server's address. Null until published."),
});

async function linkTo(db: Db, season: SeasonHead): Promise<z.infer<typeof link>> {
  const key = await shareKeyOf(db, season);
  return { path: key && `/standings?key=${key}` };
}

export function publishingRoutes(app: App, db: Db): void {
  app.get(
    `${seasonPath}/link`,
    {
      config: { access: "member" },
      schema: {
        summary: "The link to the published standings",
        params: seasonParams,
        response: { 200: link },
      },
    },
    async (request) => linkTo(db, await seasonAt(db, request)),
  );

  app.post(
    `${seasonPath}/link`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Publish the standings to whoever has the link",
        params: seasonParams,
        response: { 200: link },
      },
    },
    async (request) => {
      const season = await seasonAt(db, request);
      await publish(db, season);
      return linkTo(db, season);
    },
  );

  app.delete(
    `${seasonPath}/link`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Revoke the link. Publishing again makes another.",
        params: seasonParams,
        response: noContent,
      },
    },
    async (request, reply) => {
      await unpublish(db, await seasonAt(db, request));
      return reply.code(204).send();
    },
  );

  app.get(
    "/api/standings",
    {
      config: { access: "anyone" },
      schema: {
        summary: "Published standings, of a private club too",
        querystring: standingsQuery.extend({ key: z.string().regex(/^[\w-]{1,64}$/) }),
        response: { 200: replies.published },
      },
    },
    async ({ query }) => {
      const { clubId, seasonId, ...club } = await seasonOfKey(db, query.key);
      const season = await readSeason(db, clubId, seasonId);
      return { club, stages: season.stages, standings: await standingsIn(db, season, query) };
    },
  );
}
