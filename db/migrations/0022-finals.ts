import { type Kysely, sql } from "kysely";

const statements = [
  sql`alter table stages add column carry_over jsonb,
    add column unscored boolean not null default false`,
  sql`alter table season_matches add column unscored boolean`,

  sql`create table lots (
    id uuid primary key,
    season_id uuid not null,
    stage_id uuid not null,
    among integer not null,
    number integer not null check (number between 1 and among),
    by_hand boolean not null,
    match_id uuid references matches,
    drawn_by uuid not null references accounts,
    drawn_at timestamptz not null default clock_timestamp(),
    withdrawn_by uuid references accounts,
    withdrawn_at timestamptz,
    foreign key (season_id, stage_id) references stages (season_id, id) on delete cascade
  )`,
  sql`create index on lots (season_id)`,
  sql`create unique index on lots (stage_id) where withdrawn_at is null`,

  sql`alter table seasons add column shares_matches boolean not null default true,
    add column shares_faces boolean not null default false`,
  // A link that is out already was made on the promise that it shows only the tables.
  sql`update seasons set shares_matches = false where share_key is not null`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
