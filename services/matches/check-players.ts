import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Seating } from "../engine/history/events.ts";
import { playerSeatedTwice } from "../engine/history/refusals.ts";
import { Rejection } from "../errors/rejection.ts";
import { playersAmong } from "./names.ts";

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
