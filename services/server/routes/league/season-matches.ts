import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { nameSchema } from "../../../clubs/names.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { matchesIn, matchPointsOf } from "../../../league/points/matches.ts";
import {
  matchPointsReplySchema,
  placedMatchesSchema,
  pointsStatusSchema,
} from "../../../league/points/replies.ts";
import {
  confirmMatch,
  dropGivenPoints,
  type MatchInSeason,
  placeMatch,
  readMatchInSeason,
  removeFromSeason,
  setSeatTeam,
} from "../../../league/seasons/match-in-season.ts";
import { readOpenSeason } from "../../../league/seasons/read.ts";
import { accountOf } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";
import type { ClubAccess } from "../../club-access.ts";
import { page, seasonAt, seasonParams, seasonPath } from "./address.ts";

const matchPath = `${clubPath}/matches/:match`;
const params = clubParams.extend({ match: idSchema });
const place = z.strictObject({
  seasonId: idSchema,
  stageId: idSchema.optional().describe("The first stage, if left out"),
  groupId: idSchema.nullable().optional(),
  label: z
    .union([z.literal(""), nameSchema])
    .optional()
    .describe("局号. Empty removes it."),
  unscored: z.boolean().optional().describe("Whether it counts in no table. Left out, it stays."),
});

function placedAt(
  db: Db,
  request: { access: ClubAccess; params: { match: string } },
): Promise<MatchInSeason> {
  return readMatchInSeason(db, request.access.club.id, request.params.match);
}

export function seasonMatchRoutes(app: App, db: Db): void {
  app.get(
    `${seasonPath}/matches`,
    {
      config: { access: "reader" },
      schema: {
        summary: "A season's matches, the latest first",
        params: seasonParams,
        querystring: z.object({ page, status: pointsStatusSchema.optional() }),
        response: { 200: placedMatchesSchema },
      },
    },
    async (request) => matchesIn(db, (await seasonAt(db, request)).id, request.query),
  );

  app.get(
    `${matchPath}/points`,
    {
      config: { access: "reader" },
      schema: {
        summary: "A match's place in its season, and every line of its points",
        params,
        response: { 200: matchPointsReplySchema },
      },
    },
    ({ access, params }) => matchPointsOf(db, access.club.id, params.match),
  );

  app.put(
    `${matchPath}/season`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Put a match in a season as a draft, or move it within its season",
        params,
        body: place,
        response: noContent,
      },
    },
    async (request) => {
      const { access, params, body } = request;
      const season = await readOpenSeason(db, access.club.id, body.seasonId);
      await placeMatch(db, season, params.match, body, accountOf(request).id);
    },
  );

  app.delete(
    `${matchPath}/season`,
    {
      config: { access: "judge" },
      schema: { summary: "Take a match out of its season", params, response: noContent },
    },
    async (request) => removeFromSeason(db, await placedAt(db, request)),
  );

  app.put(
    `${matchPath}/confirmation`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Confirm a finished match, so that it counts, or make it a draft again",
        params,
        body: z.strictObject({ confirmed: z.boolean() }),
        response: noContent,
      },
    },
    async (request) => {
      const by = request.body.confirmed ? accountOf(request).id : null;
      await confirmMatch(db, await placedAt(db, request), by);
    },
  );

  app.put(
    `${matchPath}/seats/:seat/team`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Say which team a seat played for. Null leaves it to the roster.",
        params: params.extend({ seat: z.coerce.number().int().min(1).max(99) }),
        body: z.strictObject({ teamId: idSchema.nullable() }),
        response: noContent,
      },
    },
    async (request) => {
      await setSeatTeam(db, await placedAt(db, request), request.params.seat, request.body.teamId);
    },
  );

  app.delete(
    `${matchPath}/given-points`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Drop the points that came with a results table, for the scheme's",
        params,
        response: noContent,
      },
    },
    async (request) => dropGivenPoints(db, await placedAt(db, request)),
  );
}
