import type { Db } from "../../../db/connection.ts";
import { languages } from "../../engine/wording.ts";
import { calendarOf } from "../../league/match-days/calendar.ts";
import { eveningOf } from "../../league/match-days/evening.ts";
import type { Schedule } from "../../league/match-days/replies.ts";
import { listedOf } from "../../league/match-days/view.ts";
import { calendarFile } from "./constants.ts";
import * as listed from "./listed/schedule.ts";
import type { SitePlan } from "./plan.ts";
import { clubPathOf, replyFile, seasonPathOf } from "./reply-file.ts";
import type { SiteFile } from "./viewer.ts";

const nobody = { account: null, role: null, playerId: null };

/** The days and their evenings' tables. Who checked in, and who judged, are not published. */
export async function* scheduleFiles(db: Db, plan: SitePlan): AsyncGenerator<SiteFile> {
  const { club, season, days } = plan;
  const schedule: Schedule = { days: days.map((day) => listedOf(day, nobody)), more: false };
  yield replyFile(`${clubPathOf(plan)}/schedule?season=${season.id}`, schedule, listed.schedule);
  for (const language of languages) {
    yield { path: calendarFile(language), content: calendarOf(days, club, language) };
  }
  for (const { id, playedOn } of days) {
    const key = { date: playedOn, day: id };
    const address = `${seasonPathOf(plan)}/evening?${new URLSearchParams(key)}`;
    yield replyFile(address, await eveningOf(db, season, key), listed.evening);
  }
}
