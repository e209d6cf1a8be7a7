import { z } from "zod";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { dayLimits } from "../../../league/limits.ts";
import { changeDay } from "../../../league/match-days/change.ts";
import { changeDetails, createDay } from "../../../league/match-days/details.ts";
import { changeLineUp } from "../../../league/match-days/line-ups.ts";
import { enterPaper } from "../../../league/match-days/paper.ts";
import { type DayKey, readDay, readDays } from "../../../league/match-days/read.ts";
import {
  dayListSchema,
  type MatchDay,
  matchDaySchema,
  rollCallPreviewSchema,
} from "../../../league/match-days/replies.ts";
import {
  dayChangeSchema,
  dayDetailsSchema,
  lineUpChangeSchema,
  newDaySchema,
  paperMatchSchema,
  rollCallSchema,
  tableStartSchema,
} from "../../../league/match-days/requests.ts";
import { previewRollCall } from "../../../league/match-days/roll-call/preview.ts";
import { startTable } from "../../../league/match-days/start.ts";
import { deleteDay } from "../../../league/match-days/store.ts";
import { listedOf, viewOf } from "../../../league/match-days/view.ts";
import type { Matches } from "../../../matches/matches.ts";
import { senderOf } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";
import type { ClubAccess } from "../../club-access.ts";

const daysPath = `${clubPath}/match-days`;
const dayPath = `${daysPath}/:day`;
const dayParams = clubParams.extend({ day: idSchema });
const daysQuery = z.strictObject({
  season: idSchema.optional(),
  match: idSchema.optional().describe("Only the day on which this match was played"),
  yours: z
    .stringbool()
    .optional()
    .describe("Only recent days with a table that waits for the caller"),
});
const opened = { 201: z.object({ match: z.string() }) };
const forJudges = { access: "judge" } as const;

interface AtDay {
  readonly access: ClubAccess;
  readonly params: { readonly day: string };
}

function keyOf({ access, params }: AtDay): DayKey {
  return { clubId: access.club.id, id: params.day };
}

async function dayAt({ db }: Matches, request: AtDay): Promise<MatchDay> {
  return viewOf(db, await readDay(db, keyOf(request)), request.access);
}

export function matchDayRoutes(app: App, matches: Matches): void {
  app.get(
    daysPath,
    {
      config: { access: "reader" },
      schema: {
        summary: `The club's latest ${dayLimits.listed} match days`,
        params: clubParams,
        querystring: daysQuery,
        response: { 200: dayListSchema },
      },
    },
    async ({ access, query }) => {
      const awaiting = query.yours ? (access.account?.id ?? "") : undefined;
      const days = await readDays(matches.db, access.club.id, { ...query, awaiting });
      return { days: days.map((day) => listedOf(day, access)) };
    },
  );

  app.get(
    dayPath,
    {
      config: { access: "reader" },
      schema: {
        summary: "A match day: who is there, who sits where, and how far each table is",
        description: "A game that has not been sent is shown only to the club's judges.",
        params: dayParams,
        response: { 200: matchDaySchema },
      },
    },
    (request) => dayAt(matches, request),
  );

  app.post(
    daysPath,
    {
      config: forJudges,
      schema: {
        summary: "Make a match day",
        params: clubParams,
        body: newDaySchema,
        response: { 201: matchDaySchema },
      },
    },
    async ({ access, body }) => {
      const day = await createDay(matches.db, access.club.id, body);
      return viewOf(matches.db, day, access);
    },
  );

  app.put(
    dayPath,
    {
      config: forJudges,
      schema: {
        summary:
          "Set a match day's date, hours, place, title and teams. What is left out is cleared.",
        params: dayParams,
        body: dayDetailsSchema,
        response: { 200: matchDaySchema },
      },
    },
    async (request) => {
      await changeDetails(matches.db, keyOf(request), request.body);
      return dayAt(matches, request);
    },
  );

  app.post(
    `${dayPath}/changes`,
    {
      config: forJudges,
      schema: {
        summary: "Check players in or out, substitute, draw or change seats, or send the tables",
        params: dayParams,
        body: dayChangeSchema,
        response: { 200: matchDaySchema },
      },
    },
    async (request) => {
      await changeDay(matches, keyOf(request), request.body);
      return dayAt(matches, request);
    },
  );

  app.post(
    `${dayPath}/roll-call/preview`,
    {
      config: forJudges,
      schema: {
        summary: "Who each line of a pasted roll call (接龙) may be. It stores nothing.",
        params: dayParams,
        body: rollCallSchema,
        response: { 200: rollCallPreviewSchema },
      },
    },
    async (request) => {
      const day = await readDay(matches.db, keyOf(request));
      return { lines: await previewRollCall(matches.db, day, request.body.text) };
    },
  );

  app.post(
    `${dayPath}/line-ups`,
    {
      config: { access: "member" },
      schema: {
        summary: "Name a player for one of the day's games, as the team's coach or as a judge",
        params: dayParams,
        body: lineUpChangeSchema,
        response: { 200: matchDaySchema },
      },
    },
    async (request) => {
      await changeLineUp(matches.db, keyOf(request), request.access, request.body);
      return dayAt(matches, request);
    },
  );

  app.delete(
    dayPath,
    {
      config: forJudges,
      schema: {
        summary: "Delete a match day on which no table has begun",
        params: dayParams,
        response: noContent,
      },
    },
    (request) => deleteDay(matches.db, keyOf(request)),
  );

  app.post(
    `${dayPath}/matches`,
    {
      config: forJudges,
      schema: {
        summary: "Open a table's match, as its judge",
        params: dayParams,
        body: tableStartSchema,
        response: opened,
      },
    },
    async (request) => {
      await startTable(matches, keyOf(request), senderOf(request), request.body);
      return { match: request.body.id };
    },
  );

  app.post(
    `${clubPath}/paper-matches`,
    {
      config: forJudges,
      schema: {
        summary: "Enter a match that was kept on paper, with its points and awards",
        description: "In a season it is a draft until a judge confirms it.",
        params: clubParams,
        body: paperMatchSchema,
        response: opened,
      },
    },
    async (request) => {
      await enterPaper(matches, request.access.club.id, senderOf(request), request.body);
      return { match: request.body.id };
    },
  );
}
