import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table saved_boards (
    id uuid primary key,
    club_id uuid not null references clubs,
    game text not null,
    name text not null,
    folded_name text not null,
    set_up jsonb not null,
    unique (club_id, game, folded_name)
  )`.execute(db);
}
