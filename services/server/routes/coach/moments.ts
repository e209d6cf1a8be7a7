import { moments } from "../../../coach/moments/projection.ts";
import { momentListSchema } from "../../../coach/moments/replies.ts";
import { momentQuery } from "../../../coach/moments/schema.ts";
import { searchMoments } from "../../../coach/moments/search.ts";
import type { Projector } from "../../../projections/projector.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import { confinedTo, openPlayer } from "../statistics/player-address.ts";

/** In milliseconds: how long a search waits for the matches that are yet to be read. */
const searchPatience = 1_500;

export function momentRoutes(app: App, projector: Projector): void {
  const { db } = projector;
  app.get(
    `${clubPath}/moments`,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "Search the finished matches for moments, the latest match first",
        description: "With a player's key, `player` is that player.",
        params: clubParams,
        querystring: momentQuery,
        response: { 200: momentListSchema },
      },
    },
    async ({ access, query }) => {
      const named = query.player ?? confinedTo(access);
      const player = named && (await openPlayer(db, access, named)).id;
      await projector.catchUpClub(moments, access.club.id, searchPatience);
      return searchMoments(db, { ...query, player, clubId: access.club.id });
    },
  );
}
