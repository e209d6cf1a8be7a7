import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Seating } from "../engine/history/events.ts";
import { playerSeatedTwice } from "../engine/history/refusals.ts";
import { Rejection } from "../errors/rejection.ts";
import { playersAmong } from "./names.ts";
import { foreignPlayer } from "./refusals.ts";

export async function checkPlayers(
  db: Db,
  clubId: string,
  players: readonly string[],
  path: string,
): Promise<void> {
  if (players.length === 0) return;
  const found = await db
    .selectFrom("players")
    .select("id")
    .where("club_id", "=", clubId)
    .where("alias", "=", false)
    .where(sql<boolean>`id = any(${players}::uuid[])`)
    .execute();
  // Compared as they were sent: an id in capitals would find its row, but match nobody in a log.
  const known = new Set(found.map(({ id }) => id));
  if (!players.every((player) => known.has(player))) throw foreignPlayer(path);
}

/** The rules see two ids where a merge has made one player. */
export async function checkSeatedOnce(
  db: Db,
  table: readonly Seating[],
  path: string,
): Promise<void> {
  if (table.length < 2) return;
  const { rows } = await sql`
    select from players where id = any(${playersAmong(table)}::uuid[])
    group by coalesce(merged_into, id) having count(*) > 1`.execute(db);
  if (rows.length > 0) throw new Rejection("conflict", playerSeatedTwice, path);
}
