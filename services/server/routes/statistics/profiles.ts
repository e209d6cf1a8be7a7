import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { careerOf } from "../../../league/profiles/career.ts";
import { careerSchema, teamProfileSchema } from "../../../league/profiles/replies.ts";
import { teamProfileOf } from "../../../league/profiles/team.ts";
import type { Projector } from "../../../projections/projector.ts";
import { ratingsLag } from "../../../statistics/catching-up.ts";
import { ofGame } from "../../../statistics/queries.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import { openPlayer, playerParams, playerPath } from "./player-address.ts";

const careerQuery = ofGame.extend({
  season: z
    .union([idSchema, z.literal("all")])
    .optional()
    .describe("A season's id, which also chooses the game, or `all`. If left out, their latest."),
});

/** What opens a player's page, and all of a team's. */
export function profileRoutes(app: App, db: Db, projector: Projector): void {
  app.get(
    `${playerPath}/career`,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "A player's team, rank, points, honours, form and best roles",
        params: playerParams,
        querystring: careerQuery,
        response: { 200: careerSchema },
      },
    },
    async ({ access, params, query }) => {
      const player = await openPlayer(db, access, params.player);
      const whose = { clubId: access.club.id, playerId: player.id };
      return careerOf(db, whose, query, (clubGame) => ratingsLag(projector, clubGame));
    },
  );

  app.get(
    `${clubPath}/teams/:team`,
    {
      config: { access: "reader" },
      schema: {
        summary: "A team's rank, roster, transfers and results in its season",
        params: clubParams.extend({ team: idSchema }),
        response: { 200: teamProfileSchema },
      },
    },
    ({ access, params }) => teamProfileOf(db, access.club.id, params.team),
  );
}
