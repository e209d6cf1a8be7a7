import { z } from "zod";
import { speltBy } from "../../../clubs/players/pinyin.ts";
import { gameQuery, matchQuerySchema } from "../../../matches/filter.ts";
import { lastTable } from "../../../matches/last-table.ts";
import { type ListScope, listMatches, playedBoards } from "../../../matches/list.ts";
import type { Matches } from "../../../matches/matches.ts";
import { noSuchMatch } from "../../../matches/refusals.ts";
import type { FullMatch } from "../../../matches/replies.ts";
import {
  commandReplySchema,
  lastTableReplySchema,
  matchListSchema,
  matchReplySchema,
  playedBoardsSchema,
} from "../../../matches/replies.ts";
import { replyFor } from "../../../matches/views.ts";
import { searchBoards } from "../../../statistics/boards.ts";
import { pacedMap } from "../../../time-slices.ts";
import { accountOf, holdsSeat, senderOf } from "../../access.ts";
import { type App, clubParams } from "../../api.ts";
import { type ClubAccess, isReader, mayOpenMatch } from "../../club-access.ts";
import { sendJson } from "../../long-reply.ts";
import { afterSchema, matchesPath, matchParams, matchPath, requestSchemas } from "./requests.ts";

function scopeOf(access: ClubAccess): ListScope {
  return { clubId: access.club.id, onlyOf: isReader(access) ? null : access.keyPlayerId };
}

/** A log may be too long to write in one go. */
async function jsonInSlices({ events, ...rest }: FullMatch): Promise<Buffer> {
  const pieces = await pacedMap(events.entries(), ([index, event]) => {
    return Buffer.from(`${index > 0 ? "," : ""}${JSON.stringify(event)}`);
  });
  const opening = JSON.stringify({ ...rest, events: [] }).slice(0, -"]}".length);
  return Buffer.concat([Buffer.from(opening), ...pieces, Buffer.from("]}")]);
}

export function readingRoutes(app: App, matches: Matches): void {
  app.get(
    matchesPath,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "The club's matches, the latest first",
        description: "A player's link lists only the ended matches that the player sat in.",
        params: clubParams,
        querystring: matchQuerySchema,
        response: { 200: matchListSchema },
      },
    },
    async ({ access, query }) => {
      const searchedBoards = await searchBoards(matches.db, scopeOf(access), query.search);
      const spelt = await speltBy(matches.db, access.club.id, query.search);
      return listMatches(matches.db, scopeOf(access), { ...query, searchedBoards, spelt });
    },
  );

  app.get(
    `${matchesPath}/boards`,
    {
      config: { access: "reader-or-player-key" },
      schema: {
        summary: "The boards of the matches in the list, the most played first",
        params: clubParams,
        response: { 200: playedBoardsSchema },
      },
    },
    async ({ access }) => ({ boards: await playedBoards(matches.db, scopeOf(access)) }),
  );

  app.get(
    `${matchesPath}/last-table`,
    {
      config: { access: "judge" },
      schema: {
        summary: "The board and players of the latest match",
        params: clubParams,
        querystring: gameQuery,
        response: { 200: lastTableReplySchema },
      },
    },
    async (request) => {
      const { access, query } = request;
      return { table: await lastTable(matches, access.club.id, accountOf(request).id, query.game) };
    },
  );

  app.get(
    matchPath,
    {
      config: { access: "reader-or-player-key", admits: holdsSeat },
      schema: {
        summary: "A match",
        description:
          "Until it is over or stopped, its judge gets the log and everyone else the spectator's feed.",
        params: matchParams,
        querystring: z.object({ after: afterSchema.describe("How many events to leave out") }),
        response: { 200: matchReplySchema },
      },
    },
    async ({ access, params, query }, reply) => {
      const match = await matches.read({ clubId: access.club.id, id: params.match });
      if (!mayOpenMatch(access, match)) throw noSuchMatch();
      const shown = await replyFor(matches.db, match, access, query.after);
      if (shown.view === "spectator") return shown;
      await sendJson(reply, await jsonInSlices(shown));
    },
  );
}

export function writingRoutes(app: App, matches: Matches): void {
  const { newMatch, submission } = requestSchemas(matches.games);

  app.post(
    matchesPath,
    {
      config: { access: "judge" },
      schema: {
        summary: "Open a match, as its judge",
        description: "The first submission is an `open`. All are stored, or none.",
        params: clubParams,
        body: newMatch,
        response: { 201: matchReplySchema },
      },
    },
    async (request) => {
      const { access, body } = request;
      const match = await matches.open(access.club.id, senderOf(request), body);
      return replyFor(matches.db, match, access);
    },
  );

  app.post(
    `${matchPath}/commands`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Play a step, or undo, correct, annotate or take over",
        description: "While a match runs, all but `take-over` are for its own judge.",
        params: matchParams,
        body: submission,
        response: { 200: commandReplySchema },
      },
    },
    async (request) => {
      const key = { clubId: request.access.club.id, id: request.params.match };
      return matches.submit(key, senderOf(request), request.body);
    },
  );

  app.post(
    `${matchPath}/screen-key`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Replace the key of the room's screen",
        description: "For the match's own judge. The earlier key then opens nothing.",
        params: matchParams,
        response: { 200: z.object({ screenKey: z.string() }) },
      },
    },
    async (request) => {
      const key = { clubId: request.access.club.id, id: request.params.match };
      return { screenKey: await matches.renewScreenKey(key, senderOf(request)) };
    },
  );
}
