import type { Db } from "../../../../db/connection.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { teamIn } from "../../../league/seasons/parts.ts";
import { playerAsStored } from "../../../league/seasons/player.ts";
import { breakdownOf } from "../../../league/standings/breakdown.ts";
import { scopeOf } from "../../../league/standings/scope.ts";
import { standingsIn } from "../../../league/standings/standings.ts";
import type { App } from "../../api.ts";
import { seasonAt, seasonParams, seasonPath, standingsQuery } from "./address.ts";
import * as replies from "./replies.ts";

export function standingRoutes(app: App, db: Db): void {
  app.get(
    `${seasonPath}/standings`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The tables of players and teams: of a season, a stage or a group",
        params: seasonParams,
        querystring: standingsQuery,
        response: { 200: replies.standings },
      },
    },
    async (request) => standingsIn(db, await seasonAt(db, request), request.query),
  );

  app.get(
    `${seasonPath}/standings/players/:player`,
    {
      config: { access: "reader" },
      schema: {
        summary: "Every seat and penalty behind a player's line",
        params: seasonParams.extend({ player: idSchema }),
        querystring: standingsQuery,
        response: { 200: replies.account },
      },
    },
    async (request) => {
      const scope = scopeOf(await seasonAt(db, request), request.query);
      const player = await playerAsStored(db, request.access.club.id, request.params.player);
      return breakdownOf(db, scope, "player", player);
    },
  );

  app.get(
    `${seasonPath}/standings/teams/:team`,
    {
      config: { access: "reader" },
      schema: {
        summary: "Every seat and penalty behind a team's line",
        params: seasonParams.extend({ team: idSchema }),
        querystring: standingsQuery,
        response: { 200: replies.account },
      },
    },
    async (request) => {
      const scope = scopeOf(await seasonAt(db, request), request.query);
      return breakdownOf(db, scope, "team", teamIn(scope.season, request.params.team));
    },
  );
}
