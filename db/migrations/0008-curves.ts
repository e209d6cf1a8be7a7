import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table curves (
    match_id uuid primary key references matches on delete cascade,
    basis text not null,
    playouts integer not null,
    curve jsonb not null
  )`.execute(db);
}
