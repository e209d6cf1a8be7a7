import type { Db } from "../../../../db/connection.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { teamIn } from "../../../league/seasons/read.ts";
import { breakdownOf, playerAsStored } from "../../../league/standings/breakdown.ts";
import {
  linkOf,
  publish,
  setLinkShows,
  unpublish,
} from "../../../league/standings/published/link.ts";
import { linkShowsSchema, seasonLinkSchema } from "../../../league/standings/published/replies.ts";
import { breakdownSchema, standingsSchema } from "../../../league/standings/replies.ts";
import { scopeOf } from "../../../league/standings/scope.ts";
import { standingsIn } from "../../../league/standings/standings.ts";
import { type App, noContent } from "../../api.ts";
import { seasonAt, seasonParams, seasonPath, standingsQuery } from "./address.ts";
import { publishedStandingsRoutes } from "./published-standings.ts";

export function standingsRoutes(app: App, db: Db): void {
  app.get(
    `${seasonPath}/standings`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The tables of players and teams: of a season, a stage or a group",
        params: seasonParams,
        querystring: standingsQuery,
        response: { 200: standingsSchema },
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
        response: { 200: breakdownSchema },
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
        response: { 200: breakdownSchema },
      },
    },
    async (request) => {
      const scope = scopeOf(await seasonAt(db, request), request.query);
      return breakdownOf(db, scope, "team", teamIn(scope.season, request.params.team));
    },
  );

  app.get(
    `${seasonPath}/link`,
    {
      config: { access: "member" },
      schema: {
        summary: "The link to the published standings",
        params: seasonParams,
        response: { 200: seasonLinkSchema },
      },
    },
    async (request) => linkOf(db, await seasonAt(db, request)),
  );

  app.post(
    `${seasonPath}/link`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Publish the standings to whoever has the link",
        params: seasonParams,
        response: { 200: seasonLinkSchema },
      },
    },
    async (request) => {
      const season = await seasonAt(db, request);
      await publish(db, season);
      return linkOf(db, season);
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
    async (request) => unpublish(db, await seasonAt(db, request)),
  );

  app.put(
    `${seasonPath}/link/shows`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Say what the link shows beyond the tables",
        params: seasonParams,
        body: linkShowsSchema,
        response: noContent,
      },
    },
    async (request) => setLinkShows(db, await seasonAt(db, request), request.body),
  );

  publishedStandingsRoutes(app, db);
}
