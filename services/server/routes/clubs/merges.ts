import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { previewMerge } from "../../../clubs/players/merge-preview.ts";
import { mergePlayers, undoMerge } from "../../../clubs/players/merging.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { type App, noContent } from "../../api.ts";
import { playerParams, playerPath } from "../statistics/player-address.ts";

const path = `${playerPath}/merges/:absorbed`;
const params = playerParams.extend({ absorbed: idSchema });
const config = { access: "owner" } as const;

const season = z.string();
const team = z.string().nullable();

const previewSchema = z.object({
  matches: z.number(),
  penalties: z.number(),
  member: z.string().nullable().describe("The name of the absorbed player's member"),
  link: z.boolean().describe("Whether the absorbed player has a player link"),
  rosters: z
    .array(z.object({ season, team, otherTeam: z.string() }))
    .readonly()
    .describe("The absorbed player is in `otherTeam`, and the survivor will be in `team`"),
  teamMatches: z
    .array(z.object({ season, matches: z.number(), team, rosterTeam: team }))
    .readonly()
    .describe("They stay with `team`. With none, or with `movePoints`, they go to `rosterTeam`."),
  stages: z
    .array(z.object({ season, stage: z.string().nullable() }))
    .readonly()
    .describe("Both are entered in these. The survivor's entry stands."),
  days: z.array(z.string()).readonly().describe("Both are checked in on these dates"),
});

export function mergeRoutes(app: App, db: Db): void {
  app.get(
    path,
    {
      config,
      schema: {
        summary: "What merging another player into this one would change",
        description: "It is refused where the merge would be.",
        params,
        response: { 200: previewSchema },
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
    async ({ access, params: { player, absorbed }, query }, reply) => {
      await mergePlayers(db, access.club.id, { survivor: player, absorbed }, query);
      return reply.code(204).send();
    },
  );

  app.delete(
    path,
    { config, schema: { summary: "Undo a merge", params, response: noContent } },
    async ({ access, params: { player, absorbed } }, reply) => {
      await undoMerge(db, access.club.id, { survivor: player, absorbed });
      return reply.code(204).send();
    },
  );
}
