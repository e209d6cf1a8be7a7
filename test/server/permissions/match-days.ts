import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { goodWin, sixSeats } from "../../support/match-day.ts";
import type { Permission } from "./table.ts";

const judges = ["judge", "owner", "token"] as const;
const readers = { who: ["member", ...judges], public: true } as const;
const ownSchedule: Permission = {
  who: [...readers.who, "playerKey"],
  public: true,
  query: ({ player }) => ({ player }),
};
const at = { sitting: 1, table: 1 };

/** A day whose one table has been sent, and has not begun. The player with a link is there. */
export async function addMatchDay(db: Db, club: { id: string }): Promise<string> {
  const tables = [{ judge: null, match: null, seats: 6 }];
  const sittings = [{ setUp: sixSeats, board: "six", sent: true, tables }];
  const day = { id: randomUUID(), club_id: club.id, game: "werewolf", played_on: "2026-03-06" };
  await db
    .insertInto("match_days")
    .values({ ...day, sittings: sql`${JSON.stringify(sittings)}::text::jsonb` })
    .execute();
  await sql`insert into match_day_players (day_id, player_id, present, places)
    select ${day.id}, id, true, '[]' from players
    where club_id = ${club.id} and link_hash is not null`.execute(db);
  return day.id;
}

export const matchDayPermissions: Record<string, Permission> = {
  "GET ~/statistics/seasons": readers,
  "GET ~/match-days": readers,
  "GET ~/match-days/:day": readers,
  "POST ~/match-days": {
    who: judges,
    body: () => ({ id: randomUUID(), game: "werewolf", playedOn: "2026-03-06" }),
  },
  "GET ~/schedule": ownSchedule,
  "GET ~/schedule.ics": ownSchedule,
  "GET ~/seasons/:season/evening": { ...readers, query: () => ({ date: "2026-03-06" }) },
  "PUT ~/match-days/:day": { who: judges, body: () => ({ playedOn: "2026-03-06", place: "Hall" }) },
  // That day has no season. Who among the members may name a line-up is in line-ups.test.ts.
  "POST ~/match-days/:day/line-ups": {
    who: readers.who,
    body: ({ team, player }) => ({ team, player, sitting: 2, named: true }),
    gets: "404 no-such-team",
  },
  "POST ~/match-days/:day/roll-call/preview": { who: judges, body: () => ({ text: "1. Ann" }) },
  "DELETE ~/match-days/:day": { who: judges },
  "POST ~/match-days/:day/changes": {
    who: judges,
    body: ({ player }) => ({ type: "check-in", players: [player] }),
  },
  "POST ~/match-days/:day/matches": { who: judges, body: () => ({ ...at, id: randomUUID() }) },
  "POST ~/paper-matches": {
    who: judges,
    body: ({ day, player }) => {
      const players = [{ seat: 1, player }];
      return { id: randomUUID(), players, result: goodWin, at: { ...at, day } };
    },
  },
};
