import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { previewMerge } from "../../../clubs/players/merge-preview.ts";
import { mergePlayers, undoMerge } from "../../../clubs/players/merging.ts";
import { mergePreviewSchema } from "../../../clubs/players/replies.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { type App, noContent } from "../../api.ts";
import { playerParams, playerPath } from "../statistics/player-address.ts";

const path = `${playerPath}/merges/:absorbed`;
const params = playerParams.extend({ absorbed: idSchema });
const config = { access: "owner" } as const;

export function mergeRoutes(app: App, db: Db): void {
  app.get(
    path,
    {
      config,
      schema: {
        summary: "What merging another player into this one would change",
        description: "It is refused where the merge would be.",
        params,
        response: { 200: mergePreviewSchema },
      },
    },
    ({ access, params: { player, absorbed } }) =>
      previewMerge(db, access.club.id, { survivor: player, absorbed }),
  );

  app.put(
    path,
    {
      config,
      schema: {
        summary: "Merge another player into this one",
        params,
        querystring: z.object({
          movePoints: z
            .stringbool()
            .optional()
            .describe("Whether matches played for another team go to the survivor's"),
        }),
        response: noContent,
      },
    },
    async ({ access, params: { player, absorbed }, query }) => {
      await mergePlayers(db, access.club.id, { survivor: player, absorbed }, query);
    },
  );

  app.delete(
    path,
    { config, schema: { summary: "Undo a merge", params, response: noContent } },
    async ({ access, params: { player, absorbed } }) => {
      await undoMerge(db, access.club.id, { survivor: player, absorbed });
    },
  );
}
