import type { Db } from "../../../../db/connection.ts";
import { Indexer } from "../../../coach/moments/indexer.ts";
import { momentQuery } from "../../../coach/moments/schema.ts";
import { searchMoments } from "../../../coach/moments/search.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import { confinedTo, openPlayer } from "../statistics/player-address.ts";
import { momentsReply } from "./replies.ts";

export function momentRoutes(app: App, db: Db): void {
  const indexer = new Indexer(db, (err) => app.log.error({ err }, "indexing moments failed"));
  app.addHook("onListen", async () => indexer.start());
  app.addHook("onClose", () => indexer.close());

  app.get(
    `${clubPath}/moments`,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "Search the finished matches for moments, the latest match first",
        description: "With a player's key, `player` is that player.",
        params: clubParams,
        querystring: momentQuery,
        response: { 200: momentsReply },
      },
    },
    async ({ access, query }) => {
      const named = query.player ?? confinedTo(access);
      const player = named && (await openPlayer(db, access, named)).id;
      await indexer.catchUp(access.club.id);
      return searchMoments(db, { ...query, player, clubId: access.club.id });
    },
  );
}
