import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Match } from "../../matches/match.ts";
import type { Matches } from "../../matches/matches.ts";
import { readDay, readDays } from "../match-days/read.ts";
import { playedInRoom } from "./refusals.ts";

/** What a broadcast follows: a match day's table from game to game, or else one match. */
export interface Place {
  readonly clubId: string;
  readonly dayId: string | null;
  readonly table: number | null;
  readonly matchId: string | null;
}

/** The table need not have been drawn yet. */
export async function placeOfTable(
  db: Db,
  clubId: string,
  dayId: string,
  table: number,
): Promise<Place> {
  const day = await readDay(db, { clubId, id: dayId });
  return { clubId, dayId: day.id, table, matchId: null };
}

export async function placeOfMatch(db: Db, { clubId, id, roomId }: Match): Promise<Place> {
  if (roomId !== null) throw playedInRoom();
  const [day] = await readDays(db, clubId, { match: id });
  for (const { tables } of day?.sittings ?? []) {
    const table = tables.findIndex(({ match }) => match === id) + 1;
    if (day && table > 0) return { clubId, dayId: day.id, table, matchId: null };
  }
  return { clubId, dayId: null, table: null, matchId: id };
}

async function matchIdsAt(db: Db, { dayId, table, matchId }: Place): Promise<string[]> {
  if (matchId) return [matchId];
  const { rows } = await sql<{ id: string }>`
    select matches.id from match_days, jsonb_array_elements(sittings) as sitting, matches
    where match_days.id = ${dayId}
      and matches.id = (sitting -> 'tables' -> (${table}::integer - 1) ->> 'match')::uuid
    order by matches.created_at`.execute(db);
  return rows.map(({ id }) => id);
}

/** In the order in which they were opened. */
export async function matchesAt(
  matches: Matches,
  place: Place,
  except: readonly string[] = [],
): Promise<Match[]> {
  const ids = (await matchIdsAt(matches.db, place)).filter((id) => !except.includes(id));
  return Promise.all(ids.map((id) => matches.read({ clubId: place.clubId, id })));
}
