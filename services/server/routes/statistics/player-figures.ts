import type { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import type { Player } from "../../../clubs/replies.ts";
import type { Projector } from "../../../projections/projector.ts";
import { ratingsLag, thenCatchUp } from "../../../statistics/catching-up.ts";
import { comparisonOf } from "../../../statistics/comparison.ts";
import { findingsOf } from "../../../statistics/findings/findings.ts";
import { findingsSchema } from "../../../statistics/findings/replies.ts";
import { clubGameOf } from "../../../statistics/games.ts";
import { withBoards } from "../../../statistics/namesakes.ts";
import { pairsOf } from "../../../statistics/pairs.ts";
import * as schemas from "../../../statistics/queries.ts";
import { ranksOf } from "../../../statistics/ranks/ranks.ts";
import { ranksSchema } from "../../../statistics/ranks/replies.ts";
import { historyOf, listRatings, ratingsOf } from "../../../statistics/ratings/read.ts";
import { playerRatingsSchema, ratingListSchema } from "../../../statistics/ratings/replies.ts";
import * as replies from "../../../statistics/replies.ts";
import { statisticsOf } from "../../../statistics/statistics.ts";
import { trendOf } from "../../../statistics/trend.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import { openPlayer, playerParams, playerPath } from "./player-address.ts";

interface PlayerRoute<Query, Reply> {
  readonly summary: string;
  readonly query: z.ZodType<Query>;
  readonly reply: z.ZodType<Reply>;
  read(scope: Query & { clubId: string; player: string }, player: Player): Promise<Reply>;
}

/** A player's own figures and ratings, and how they stand to the others. */
export function playerFigureRoutes(app: App, db: Db, projector: Projector): void {
  function ofPlayer<Query, Reply>(name: string, route: PlayerRoute<Query, Reply>): void {
    const querystring: z.ZodType = route.query;
    const reply: z.ZodType = route.reply;
    app.get(
      `${playerPath}/${name}`,
      {
        config: { access: "reader-or-player-key" },
        schema: {
          summary: route.summary,
          params: playerParams,
          querystring,
          response: { 200: reply },
        },
      },
      async ({ access, params, query }) => {
        const player = await openPlayer(db, access, params.player);
        const scope = { ...(query as Query), clubId: access.club.id, player: player.id };
        return route.read(await withBoards(db, scope), player);
      },
    );
  }

  ofPlayer("statistics", {
    summary: "A player's figures and trend",
    query: schemas.playerQuery,
    reply: replies.playerStatisticsSchema,
    async read(scope, player) {
      const [statistics, trend] = await Promise.all([
        statisticsOf(db, scope, "may-lag"),
        trendOf(db, scope),
      ]);
      return { player, statistics, trend };
    },
  });

  app.get(
    `${clubPath}/ratings`,
    {
      config: { access: "reader" },
      schema: {
        summary: "The club's players by rating, overall or on one side",
        params: clubParams,
        querystring: schemas.ratingsQuery,
        response: { 200: ratingListSchema },
      },
    },
    async ({ access, query }) => {
      const clubGame = clubGameOf({ ...query, clubId: access.club.id });
      const updating = await ratingsLag(projector, clubGame);
      return { ...(await listRatings(db, clubGame, query)), updating };
    },
  );

  ofPlayer("ratings", {
    summary: "A player's ratings, and the history of one",
    query: schemas.historyQuery,
    reply: playerRatingsSchema,
    async read(scope) {
      const { player, page, pageSize } = scope;
      const clubGame = clubGameOf(scope);
      const updating = await ratingsLag(projector, clubGame);
      const [ratings, history] = await Promise.all([
        ratingsOf(db, clubGame, player),
        historyOf(db, clubGame, player, scope),
      ]);
      return { ratings, history, page, pageSize, updating };
    },
  });

  ofPlayer("pairs", {
    summary: "A player's record against each opponent, or with each partner",
    query: schemas.pairsQuery,
    reply: replies.pairListSchema,
    read: (scope) => pairsOf(db, scope),
  });

  ofPlayer("comparison", {
    summary: "A player's overall figures beside the club's",
    query: schemas.playerQuery,
    reply: replies.comparisonSchema,
    read: async (scope) => thenCatchUp(projector, scope, await comparisonOf(db, scope)),
  });

  ofPlayer("ranks", {
    summary: "Where each of a player's rates stands in the club, or in one season",
    query: schemas.ranksQuery,
    reply: ranksSchema,
    read: async (scope) => thenCatchUp(projector, scope, await ranksOf(db, scope)),
  });

  ofPlayer("findings", {
    summary: "What a player does better and worse than others with the same roles",
    query: schemas.playerQuery,
    reply: findingsSchema,
    read: async (scope) => thenCatchUp(projector, scope, await findingsOf(db, scope)),
  });
}
