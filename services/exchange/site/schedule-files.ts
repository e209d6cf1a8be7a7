import type { Db } from "../../../db/connection.ts";
import { languages } from "../../engine/wording.ts";
import type { LatestResult } from "../../league/front-page/replies.ts";
import { calendarOf } from "../../league/match-days/calendar.ts";
import type { Day } from "../../league/match-days/day.ts";
import { eveningOf } from "../../league/match-days/evening.ts";
import type { Schedule } from "../../league/match-days/replies.ts";
import { readSchedule } from "../../league/match-days/schedule.ts";
import { listedOf } from "../../league/match-days/view.ts";
import { calendarFile } from "./constants.ts";
import * as listed from "./listed/schedule.ts";
import type { SitePlan } from "./plan.ts";
import { clubPathOf, replyFile, seasonPathOf } from "./reply-file.ts";
import { dayResultsFile } from "./results.ts";
import type { SiteFile } from "./viewer.ts";

const nobody = { account: null, role: null, playerId: null };
const comingDays = 8;

function daysFile(plan: SitePlan, whose: Record<string, string>, days: readonly Day[]): SiteFile {
  const schedule: Schedule = { days: days.map((day) => listedOf(day, nobody)), more: false };
  return replyFile(
    `${clubPathOf(plan)}/schedule?${new URLSearchParams(whose)}`,
    schedule,
    listed.schedule,
  );
}

/** For the next match on a player's page or a team's. Past days would tell who attended. */
export async function comingDaysFile(
  db: Db,
  plan: SitePlan,
  whose: { player: string } | { team: string },
): Promise<SiteFile> {
  const today = new Date().toISOString().slice(0, 10);
  const isComing = ({ playedOn }: Day): boolean => playedOn >= today;
  if (!plan.days.some(isComing)) return daysFile(plan, whose, []);
  const query = { ...whose, season: plan.season.id, today, limit: comingDays };
  const { days } = await readSchedule(db, plan.club.id, query);
  return daysFile(plan, whose, days.filter(isComing));
}

/** The days, with their evenings' tables and matches. Who checked in, and who judged, are not published. */
export async function* scheduleFiles(
  db: Db,
  plan: SitePlan,
  results: readonly LatestResult[],
): AsyncGenerator<SiteFile> {
  const { club, season, days } = plan;
  yield daysFile(plan, { season: season.id }, days);
  for (const language of languages) {
    yield { path: calendarFile(language), content: calendarOf(days, club, language) };
    for (const day of days) {
      yield { path: calendarFile(language, day.id), content: calendarOf([day], club, language) };
    }
  }
  for (const { id, playedOn } of days) {
    const key = { date: playedOn, day: id };
    const address = `${seasonPathOf(plan)}/evening?${new URLSearchParams(key)}`;
    const evening = await eveningOf(db, season, key);
    yield replyFile(address, evening, listed.evening);
    const played = evening.matches.flatMap(
      (match) => results.find((card) => card.id === match.id) ?? [],
    );
    yield dayResultsFile(plan, id, played);
  }
}
