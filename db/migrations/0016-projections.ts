import { type Kysely, sql } from "kysely";

// All that was stored before counts as version 1.
const statements = [
  sql`create table projections (
    club_id uuid not null references clubs,
    game text not null,
    name text not null,
    version integer not null,
    state text not null check (state in ('marking', 'rebuilding', 'done')),
    primary key (club_id, game, name)
  )`,
  sql`alter table matches add column result_version integer not null default 1`,
  sql`create index on matches (game, result_version)`,
  sql`alter table season_matches add column scored_version integer not null default 1`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
