import { z } from "zod";
import {
  clubPortraits,
  portraitsAround,
  portraitsOf,
  readPicture,
} from "../../../clubs/portraits/read.ts";
import { noSuchPicture } from "../../../clubs/portraits/refusals.ts";
import { portraitsSchema } from "../../../clubs/portraits/replies.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import type { Matches } from "../../../matches/matches.ts";
import { playersAmong } from "../../../matches/names.ts";
import { noSuchMatch } from "../../../matches/refusals.ts";
import { teamsAtSeats } from "../../../matches/seat-teams.ts";
import { holdsSeat, type KeyedRequest } from "../../access.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import { isReader, keyOf, mayOpenMatch } from "../../club-access.ts";
import { isScreenKey } from "../../sockets/match-socket.ts";
import { matchParams, matchPath } from "../matches/requests.ts";
import { holdsScreenKey } from "../matches/socket.ts";
import { confinedTo } from "../statistics/player-address.ts";

const response = { 200: portraitsSchema };
const week = 7 * 24 * 60 * 60;

export function readingRoutes(app: App, matches: Matches): void {
  const { db } = matches;

  app.get(
    `${clubPath}/portraits`,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "The players' faces, and the teams' crests and colours",
        description: "A player's key gets the faces of that player's ended matches.",
        params: clubParams,
        response,
      },
    },
    ({ access }) => {
      const only = confinedTo(access);
      return only ? portraitsAround(db, access.club.id, only) : clubPortraits(db, access.club.id);
    },
  );

  async function admits(request: KeyedRequest): Promise<boolean> {
    return (await holdsSeat(request)) || holdsScreenKey(db, request);
  }

  app.get(
    `${matchPath}/portraits`,
    {
      config: { access: "reader-or-player-key", admits },
      schema: {
        summary: "The portraits for a match's pages",
        description: "A reader gets the club's. A key to the match or its screen gets its seats'.",
        params: matchParams,
        response,
      },
    },
    async (request) => {
      const { access, params } = request;
      const clubId = access.club.id;
      const match = await matches.read({ clubId, id: params.match });
      const seats = await teamsAtSeats(db, params.match);
      if (isReader(access)) return { ...(await clubPortraits(db, clubId)), seats };
      const opens = mayOpenMatch(access, match) || isScreenKey(keyOf(request), match.screenKey);
      if (!opens) throw noSuchMatch();
      const players = playersAmong(match.feed.record.players);
      return {
        ...(await portraitsOf(db, clubId, { players, teams: Object.values(seats) })),
        seats,
      };
    },
  );

  app.get(
    "/api/pictures/:picture",
    {
      config: { access: "anyone" },
      schema: {
        summary: "A face or a crest",
        description: "An <img> sends no key, so the id is the secret.",
        params: z.object({ picture: idSchema }),
        response: { 200: z.unknown().describe("A square WebP") },
      },
    },
    async ({ params }, reply) => {
      const webp = await readPicture(db, params.picture);
      if (!webp) throw noSuchPicture();
      reply.header("cache-control", `private, max-age=${week}, immutable`);
      reply.header("content-security-policy", "default-src 'none'; sandbox");
      return reply.type("image/webp").send(webp);
    },
  );
}
