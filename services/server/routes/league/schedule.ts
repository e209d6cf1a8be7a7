import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { noSuchPlayer } from "../../../clubs/refusals.ts";
import { playedOnSchema } from "../../../engine/history/schema.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { languages } from "../../../engine/wording.ts";
import { calendarOf } from "../../../league/match-days/calendar.ts";
import { eveningOf } from "../../../league/match-days/evening.ts";
import { noSuchDay } from "../../../league/match-days/refusals.ts";
import { eveningSchema, scheduleSchema } from "../../../league/match-days/replies.ts";
import { type ScheduleQuery, scheduleQuerySchema } from "../../../league/match-days/requests.ts";
import { readSchedule } from "../../../league/match-days/schedule.ts";
import { listedOf } from "../../../league/match-days/view.ts";
import { readSeason } from "../../../league/seasons/read.ts";
import { type App, clubParams, clubPath } from "../../api.ts";
import { type ClubAccess, mayOpen } from "../../club-access.ts";
import { seasonParams, seasonPath } from "./address.ts";

const config = { access: "reader-or-player-key" } as const;
const ownOnly = "A player's link opens it with `player` set to that player.";
const key = z.string().optional().describe("The key of a player's link");
const calendarQuery = scheduleQuerySchema.extend({
  key,
  language: z.enum(languages).default("zh"),
});

function scheduleFor(
  db: Db,
  access: ClubAccess,
  query: ScheduleQuery,
): ReturnType<typeof readSchedule> {
  if (!mayOpen(access, [query.player ?? null])) throw noSuchPlayer();
  return readSchedule(db, access.club.id, query);
}

export function scheduleRoutes(app: App, db: Db): void {
  app.get(
    `${clubPath}/schedule`,
    {
      config,
      schema: {
        summary: "The match days to come and those that are past, the earliest first",
        description: ownOnly,
        params: clubParams,
        querystring: scheduleQuerySchema.extend({ key }),
        response: { 200: scheduleSchema },
      },
    },
    async ({ access, query }) => {
      const { days, more } = await scheduleFor(db, access, query);
      return { days: days.map((day) => listedOf(day, access)), more };
    },
  );

  app.get(
    `${clubPath}/schedule.ics`,
    {
      config,
      schema: {
        summary: "The schedule, or one day of it, as a calendar to download",
        description: ownOnly,
        params: clubParams,
        querystring: calendarQuery,
        response: { 200: z.unknown().describe("An iCalendar file") },
      },
    },
    async ({ access, query }, reply) => {
      const { days } = await scheduleFor(db, access, query);
      if (query.day && days.length === 0) throw noSuchDay();
      const name = `${access.club.slug}-${query.day ? days[0]?.playedOn : "schedule"}.ics`;
      reply.header("content-disposition", `attachment; filename="${name}"`);
      const file = Buffer.from(calendarOf(days, access.club, query.language));
      return reply.type("text/calendar; charset=utf-8").send(file);
    },
  );

  app.get(
    `${seasonPath}/evening`,
    {
      config: { access: "reader" },
      schema: {
        summary: "One date's table (日榜), of players and of teams, with its matches' points",
        params: seasonParams,
        querystring: z.strictObject({
          date: playedOnSchema,
          day: idSchema.optional().describe("Leaves out the date's other match days"),
        }),
        response: { 200: eveningSchema },
      },
    },
    async ({ access, params, query }) => {
      return eveningOf(db, await readSeason(db, access.club.id, params.season), query);
    },
  );
}
