import { sql } from "kysely";
import type { Db } from "./connection.ts";

/** The embedded database never does this by itself, and plans badly for tables that have grown. */
export async function analyzeTables(db: Db): Promise<void> {
  await sql`analyze matches, match_seats, players`.execute(db);
}
