import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table seasons add column regulations jsonb`.execute(db);
  await sql`create table club_regulations (
    club_id uuid not null references clubs,
    game text not null,
    regulations jsonb not null,
    scheme jsonb not null,
    primary key (club_id, game)
  )`.execute(db);
}
