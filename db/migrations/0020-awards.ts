import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table match_awards (
    match_id uuid primary key references matches,
    id uuid not null,
    basis text not null,
    mvp integer,
    svp integer,
    scapegoat integer
  )`.execute(db);
  await sql`alter table season_seats add column stand_in boolean not null default false`.execute(
    db,
  );
}
