import { type Kysely, sql } from "kysely";

const statements = [
  sql`create table rooms (
    id uuid primary key,
    club_id uuid not null references clubs,
    code text unique,
    game text not null,
    version integer not null default 0,
    host_id uuid not null references accounts,
    plan jsonb not null,
    seats jsonb not null,
    caster jsonb,
    played integer not null default 0,
    match_id uuid references matches,
    stirs integer not null default 0,
    active_at timestamptz not null default now()
  )`,
  sql`create index on rooms (club_id) where code is not null`,
  sql`alter table matches add room_id uuid references rooms`,

  sql`create table nodes (id uuid primary key, beat timestamptz not null)`,
  sql`create table presence (
    room_id uuid not null,
    node_id uuid not null,
    who text not null,
    left_at timestamptz,
    primary key (room_id, node_id, who)
  )`,
  sql`create index on presence (node_id) where left_at is null`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
