import { type Kysely, sql } from "kysely";

/** An import may put a day's matches in another order, and ratings follow that order. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create trigger reorder_marks after update of created_at on matches
    for each row when (old.created_at <> new.created_at) execute function mark_match()`.execute(db);
}
