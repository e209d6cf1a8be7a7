import type { Db } from "../../../db/connection.ts";
import { boardsOf, gamesOf } from "../../analytics/boards.ts";
import { countedMatches } from "../../analytics/counted-matches.ts";
import type { Upkeep } from "../../analytics/kept/upkeep.ts";
import { listPlayers } from "../../analytics/players.ts";
import * as replies from "../../analytics/reply-schema.ts";
import * as schemas from "../../analytics/schema.ts";
import { seasonChoices } from "../../analytics/seasons.ts";
import { statisticsOf } from "../../analytics/statistics.ts";
import { trendOf } from "../../analytics/trend.ts";
import type { Player } from "../../clubs/club.ts";
import { playerIn } from "../../clubs/players.ts";
import { noSuchPlayer } from "../../clubs/refusals.ts";
import { type App, clubParams, clubPath } from "../api.ts";
import { isReader, mayOpen, type Visit } from "../visit.ts";
import { idSchema } from "./club-schemas.ts";

const playerParams = clubParams.extend({ player: idSchema });

/** A player's key opens that player alone, and does not tell who else there is. */
export async function openPlayer(db: Db, visit: Visit, id: string): Promise<Player> {
  const player = await playerIn(db, visit.club.id, id);
  if (!mayOpen(visit, [player.id])) throw noSuchPlayer();
  return player;
}

/** The id that a filter's player has now, or else that of the only player the visitor may see. */
async function playerAsked(db: Db, visit: Visit, id?: string): Promise<string | undefined> {
  return id ? (await openPlayer(db, visit, id)).id : confinedTo(visit);
}

/** The only player that the visitor may see, if all that they hold is a key. */
export function confinedTo(visit: Visit): string | undefined {
  return isReader(visit) ? undefined : (visit.keyPlayerId ?? undefined);
}

export function statisticsRoutes(app: App, db: Db, upkeep: Upkeep): void {
  app.get(
    `${clubPath}/statistics`,
    {
      config: { access: "reader" },
      schema: {
        summary: "Every figure of a game, over the finished matches that pass the filter",
        params: clubParams,
        querystring: schemas.filterQuery,
        response: { 200: replies.statisticsReply },
      },
    },
    async ({ visit, query }) => {
      const player = await playerAsked(db, visit, query.player);
      const scope = { ...query, player, clubId: visit.club.id };
      return upkeep.heed(scope, await statisticsOf(db, scope, "may-lag"));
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
        response: { 200: replies.matchesReply },
      },
    },
    async ({ visit, query }) => {
      const player = await playerAsked(db, visit, query.player);
      const counted = await countedMatches(db, visit.club.id, { ...query, player }, "may-lag");
      return upkeep.heed({ ...query, clubId: visit.club.id }, counted);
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
        response: { 200: replies.boardsReply },
      },
    },
    ({ visit, query: { game } }) => {
      return boardsOf(db, { clubId: visit.club.id, game, player: confinedTo(visit) });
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
        response: { 200: replies.gamesReply },
      },
    },
    async ({ visit, query }) => {
      const player = await playerAsked(db, visit, query.player);
      return gamesOf(db, { clubId: visit.club.id, player });
    },
  );

  app.get(
    `${clubPath}/statistics/seasons`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The seasons and teams that a filter can choose from",
        params: clubParams,
        response: { 200: replies.seasonChoicesReply },
      },
    },
    ({ visit }) => seasonChoices(db, visit.club.id),
  );

  app.get(
    `${clubPath}/statistics/players`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The club's players with their figures, searched and sorted",
        params: clubParams,
        querystring: schemas.playersQuery,
        response: { 200: replies.playersReply },
      },
    },
    async ({ visit: { club }, query }) => {
      return upkeep.heed(
        { ...query, clubId: club.id },
        await listPlayers(db, club.id, query, "may-lag"),
      );
    },
  );

  app.get(
    `${clubPath}/players/:player/statistics`,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "A player's figures and trend",
        params: playerParams,
        querystring: schemas.playerQuery,
        response: { 200: replies.playerReply },
      },
    },
    async ({ visit, params, query }) => {
      const player = await openPlayer(db, visit, params.player);
      const scope = { ...query, clubId: visit.club.id, player: player.id };
      const [statistics, trend] = await Promise.all([statisticsOf(db, scope), trendOf(db, scope)]);
      return { player, statistics, trend };
    },
  );
}
