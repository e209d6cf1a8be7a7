import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { PlannedSitting } from "../league/match-days/day.ts";
import { createDay } from "../league/match-days/details.ts";
import { saveDay } from "../league/match-days/store.ts";
import { latestSignings } from "../league/seasons/read.ts";
import type { Season } from "../league/seasons/replies.ts";
import type { Organiser } from "./demo-league.ts";
import { daysAfter } from "./game-demo.ts";

const words = {
  en: { place: "Magpie Tea House (simulated)", title: (day: number) => `Day ${day}` },
  zh: { place: "鹊桥茶馆二楼（模拟）", title: (day: number) => `第${day}比赛日` },
};

/** Tonight and the coming days, in days from today. */
const ahead = [0, 6, 13];

interface Table extends Pick<PlannedSitting, "setUp" | "board"> {
  readonly day: string;
  readonly match: string;
  readonly seats: readonly string[];
}

async function tablesIn(db: Db, stageId: string): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select played_on as day, matches.id as match, board,
      (select command -> 'setUp' from events where match_id = matches.id order by sequence limit 1)
        as "setUp",
      (select json_agg(player_id order by seat) from match_seats where match_id = matches.id) as seats
    from season_matches join matches on matches.id = match_id
    where stage_id = ${stageId} and fingerprint like 'demo-%'
    order by played_on, matches.created_at`.execute(db);
  return rows;
}

/** The same for every fill, so that one which was cut short makes no day twice. */
function dayId(season: Season, date: string): string {
  const hex = createHash("sha256").update(`${season.id} ${date}`).digest("hex");
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

/** A match day for each evening of the last stage, with its tables, and those still to come. */
export async function addDemoSchedule(
  db: Db,
  { clubId, account, language }: Organiser,
  season: Season,
  today: string,
): Promise<void> {
  const fixture = { seasonId: season.id, stageId: season.stages.at(-1)?.id ?? "", groupId: null };
  const tables = await tablesIn(db, fixture.stageId);
  const players = latestSignings(season).map(({ player }) => player.id);
  const attendees = players.map((player) => ({ player, present: true, standsInFor: null }));
  const { timeZone: zone } = Intl.DateTimeFormat().resolvedOptions();
  const { place, title } = words[language];
  const usual = {
    game: season.game,
    fixture,
    place,
    hours: { start: "19:30", end: "23:00", zone },
  };
  const coming = ahead.map((days) => daysAfter(today, days));
  const dates = [...new Set([...tables.map(({ day }) => day), ...coming])];

  function sittingOf({ setUp, board, seats, match }: Table): PlannedSitting {
    const bench = players.filter((player) => !seats.includes(player));
    return { setUp, board, sent: true, tables: [{ judge: account, seats, match }], bench };
  }

  for (const [index, playedOn] of dates.entries()) {
    const named = { id: dayId(season, playedOn), playedOn, title: title(index + 1) };
    const day = await createDay(db, clubId, { ...usual, ...named });
    const sittings = tables.filter((table) => table.day === playedOn).map(sittingOf);
    if (sittings.length > 0) await saveDay(db, { ...day, attendees, sittings });
  }
}
