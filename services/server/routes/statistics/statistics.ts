import type { Db } from "../../../../db/connection.ts";
import { withTeams } from "../../../league/profiles/present-teams.ts";
import type { Projector } from "../../../projections/projector.ts";
import { boardsOf, gamesOf } from "../../../statistics/boards.ts";
import { thenCatchUp } from "../../../statistics/catching-up.ts";
import { countedMatches } from "../../../statistics/counted-matches.ts";
import { seasonChoices } from "../../../statistics/filter-choices.ts";
import { clubGameOf } from "../../../statistics/games.ts";
import { withBoards } from "../../../statistics/namesakes.ts";
import { listPlayers } from "../../../statistics/players.ts";
import * as schemas from "../../../statistics/queries.ts";
import * as replies from "../../../statistics/replies.ts";
import { statisticsOf } from "../../../statistics/statistics.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import { confinedTo, playerAsked } from "./player-address.ts";

export function clubFigureRoutes(app: App, db: Db, projector: Projector): void {
  app.get(
    `${clubPath}/statistics`,
    {
      config: { access: "reader" },
      schema: {
        summary: "Every figure of a game, over the finished matches that pass the filter",
        params: clubParams,
        querystring: schemas.filterQuery,
        response: { 200: replies.statisticsSchema },
      },
    },
    async ({ access, query }) => {
      const player = await playerAsked(db, access, query.player);
      const scope = await withBoards(db, { ...query, player, clubId: access.club.id });
      return thenCatchUp(projector, scope, await statisticsOf(db, scope, "may-lag"));
    },
  );

  app.get(
    `${clubPath}/statistics/matches`,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "The matches behind a figure",
        description: "With a player's key, `player` is that player.",
        params: clubParams,
        querystring: schemas.figureQuery,
        response: { 200: replies.countedMatchesSchema },
      },
    },
    async ({ access, query }) => {
      const player = await playerAsked(db, access, query.player);
      const counted = await countedMatches(db, access.club.id, { ...query, player }, "may-lag");
      return thenCatchUp(projector, { ...query, clubId: access.club.id }, counted);
    },
  );

  app.get(
    `${clubPath}/statistics/boards`,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "A game's boards in the club's finished matches, or in a key's player's",
        params: clubParams,
        querystring: schemas.boardsQuery,
        response: { 200: replies.boardListSchema },
      },
    },
    ({ access, query }) => {
      return boardsOf(db, { ...query, clubId: access.club.id, player: confinedTo(access) });
    },
  );

  app.get(
    `${clubPath}/statistics/games`,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "How many matches of each game the club or a player has finished",
        description: "With a player's key, `player` is that player.",
        params: clubParams,
        querystring: schemas.gamesQuery,
        response: { 200: replies.gameListSchema },
      },
    },
    async ({ access, query }) => {
      const player = await playerAsked(db, access, query.player);
      return gamesOf(db, { clubId: access.club.id, player });
    },
  );

  app.get(
    `${clubPath}/statistics/seasons`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The seasons and teams that a filter can choose from",
        params: clubParams,
        response: { 200: replies.seasonChoicesSchema },
      },
    },
    ({ access }) => seasonChoices(db, access.club.id),
  );

  app.get(
    `${clubPath}/statistics/players`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The club's players with their figures, searched and sorted",
        params: clubParams,
        querystring: schemas.playersQuery,
        response: { 200: replies.playerListSchema },
      },
    },
    async ({ access: { club }, query }) => {
      const scope = { ...query, clubId: club.id };
      const list = await listPlayers(db, club.id, query, "may-lag");
      const players = await withTeams(db, clubGameOf(scope), query.season, list.players);
      return thenCatchUp(projector, scope, { ...list, players });
    },
  );
}
