import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { changeClub, createClub, publicClubs } from "../../../clubs/clubs.ts";
import { nameSchema, slugSchema } from "../../../clubs/names.ts";
import { playedGames } from "../../../clubs/played-games.ts";
import { clubSummarySchema, clubViewSchema, visibilitySchema } from "../../../clubs/replies.ts";
import { games } from "../../../games/index.ts";
import { accountOf, holdsSeat, ownerInPerson } from "../../access.ts";
import { type App, clubParams, clubPath } from "../../api.ts";

export function clubRoutes(app: App, db: Db): void {
  app.get(
    "/api/clubs",
    {
      config: { access: "anyone" },
      schema: {
        summary: "The public clubs",
        response: { 200: z.object({ clubs: z.array(clubSummarySchema) }) },
      },
    },
    async () => ({ clubs: await publicClubs(db) }),
  );

  app.post(
    "/api/clubs",
    {
      config: { access: "signed-in" },
      schema: {
        summary: "Make a club, and become its owner",
        body: z.strictObject({
          slug: slugSchema,
          name: nameSchema,
          visibility: visibilitySchema.default("private"),
        }),
        response: { 201: clubSummarySchema },
      },
    },
    (request) => createClub(db, accountOf(request).id, request.body),
  );

  app.get(
    clubPath,
    {
      config: { access: "reader-or-player-key", admits: holdsSeat },
      schema: {
        summary: "A club, and what the caller is to it",
        params: clubParams,
        response: { 200: clubViewSchema },
      },
    },
    async ({ access }) => {
      const { club, role, playerId, keyPlayerId } = access;
      const played = await playedGames(
        db,
        club.id,
        games.map(({ game }) => game.id),
      );
      return { ...club, role, playerId, keyPlayerId, games: played };
    },
  );

  app.patch(
    clubPath,
    {
      config: ownerInPerson,
      schema: {
        summary: "Rename a club, or make it private or public",
        params: clubParams,
        body: z.strictObject({ name: nameSchema, visibility: visibilitySchema }).partial(),
        response: { 200: clubSummarySchema },
      },
    },
    ({ access, body }) => changeClub(db, access.club, body),
  );
}
