import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import {
  publishedBreakdown,
  publishedMatch,
  publishedStandings,
} from "../../../league/standings/published/read.ts";
import {
  publishedBreakdownSchema,
  publishedMatchSchema,
  publishedStandingsSchema,
} from "../../../league/standings/published/replies.ts";
import type { App } from "../../api.ts";
import { standingsQuery } from "./address.ts";

const key = z.string().regex(/^[\w-]{1,64}$/);
const querystring = standingsQuery.extend({ key });

export function publishedStandingsRoutes(app: App, db: Db): void {
  app.get(
    "/api/standings",
    {
      config: { access: "anyone" },
      schema: {
        summary: "Published standings, of a private club too",
        querystring,
        response: { 200: publishedStandingsSchema },
      },
    },
    ({ query }) => publishedStandings(db, query),
  );

  app.get(
    "/api/standings/players/:player",
    {
      config: { access: "anyone" },
      schema: {
        summary: "The matches behind a player's line in published standings",
        params: z.object({ player: idSchema }),
        querystring,
        response: { 200: publishedBreakdownSchema },
      },
    },
    ({ query, params }) => publishedBreakdown(db, query, "player", params.player),
  );

  app.get(
    "/api/standings/teams/:team",
    {
      config: { access: "anyone" },
      schema: {
        summary: "The matches behind a team's line in published standings",
        params: z.object({ team: idSchema }),
        querystring,
        response: { 200: publishedBreakdownSchema },
      },
    },
    ({ query, params }) => publishedBreakdown(db, query, "team", params.team),
  );

  app.get(
    "/api/standings/matches/:match",
    {
      config: { access: "anyone" },
      schema: {
        summary: "The points of a confirmed match in published standings",
        params: z.object({ match: idSchema }),
        querystring: z.object({ key }),
        response: { 200: publishedMatchSchema },
      },
    },
    ({ query, params }) => publishedMatch(db, query.key, params.match),
  );
}
