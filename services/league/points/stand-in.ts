import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { noSuchSeat } from "../refusals.ts";
import type { MatchInSeason } from "../seasons/match-in-season.ts";
import { isOpen } from "../sql.ts";

/** Marks a seat as an organiser's stand-in (NPC), or as not one. */
export async function setStandIn(
  db: Db,
  { id, season, seats }: MatchInSeason,
  seat: number,
  standIn: boolean,
): Promise<void> {
  if (seat > seats) throw noSuchSeat();
  await sql`
    insert into season_seats (season_id, match_id, seat, stand_in)
    select ${season.id}, ${id}, ${seat}, ${standIn} where ${isOpen(season.id)}
    on conflict (match_id, seat) do update set stand_in = excluded.stand_in`.execute(db);
}
