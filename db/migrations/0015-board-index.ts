import { type Kysely, sql } from "kysely";

/** A board's key may be too long for an index, so this holds its hash. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create index by_board on matches (club_id, md5(game || board))`.execute(db);
}
