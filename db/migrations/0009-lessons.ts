import { type Kysely, sql } from "kysely";

// What was for a team that has since been deleted is left to its author alone.
const lessons = [
  sql`create table comments (
    id uuid primary key,
    match_id uuid not null references matches,
    step text not null,
    place jsonb not null,
    author_id uuid not null references accounts,
    audience text not null check (audience in ('private', 'team', 'club')),
    team_id uuid references teams on delete set null,
    words text not null,
    mark text,
    arrows jsonb not null,
    created_at timestamptz not null default clock_timestamp(),
    edited_at timestamptz
  )`,
  sql`create index on comments (match_id)`,

  sql`create table studies (
    id uuid primary key,
    club_id uuid not null references clubs,
    author_id uuid not null references accounts,
    audience text not null check (audience in ('private', 'team', 'club', 'public')),
    team_id uuid references teams on delete set null,
    title text not null,
    description text not null,
    created_at timestamptz not null default clock_timestamp(),
    updated_at timestamptz not null default clock_timestamp()
  )`,
  sql`create index on studies (club_id, updated_at desc)`,

  sql`create table chapters (
    id uuid primary key,
    study_id uuid not null references studies on delete cascade,
    rank integer not null,
    match_id uuid not null references matches,
    step text not null,
    place jsonb not null,
    viewer text not null,
    title text not null,
    words text not null,
    mark text,
    arrows jsonb not null,
    best jsonb
  )`,
  sql`create index on chapters (study_id)`,

  sql`create table puzzle_answers (
    chapter_id uuid not null references chapters on delete cascade,
    account_id uuid not null references accounts,
    choice text not null,
    at timestamptz not null default clock_timestamp(),
    primary key (chapter_id, account_id)
  )`,

  sql`create table match_videos (
    match_id uuid primary key references matches,
    url text not null,
    timed boolean not null,
    anchors jsonb not null,
    set_by uuid not null references accounts
  )`,
];

// All of this is derived from the log.
const moments = [
  sql`create table moments (
    match_id uuid not null,
    club_id uuid not null,
    n integer not null,
    round integer not null,
    on_seat integer,
    kind text not null,
    step text not null,
    what text,
    by_group text,
    by_role text,
    on_group text,
    on_role text,
    relation text,
    by_seats integer[] not null,
    primary key (match_id, kind, n)
  )`,
  sql`create index on moments
    (club_id, kind, on_group, by_group, relation, round, what, on_role, by_role)`,

  sql`create table moments_due (
    match_id uuid primary key references matches on delete cascade,
    club_id uuid not null,
    ticket uuid not null default gen_random_uuid(),
    queued_at timestamptz not null default clock_timestamp()
  )`,
  sql`create index on moments_due (club_id, queued_at)`,
  sql`create function queue_moments() returns trigger language plpgsql as $$
    begin
      insert into moments_due (match_id, club_id) values (new.id, new.club_id)
      on conflict (match_id) do update set (ticket, queued_at) = (default, default);
      return null;
    end
  $$`,
  sql`create trigger insert_queues_moments after insert on matches
    for each row when (new.over) execute function queue_moments()`,
  sql`create trigger update_queues_moments after update of length on matches
    for each row when (old.over or new.over) execute function queue_moments()`,
  sql`insert into moments_due (match_id, club_id) select id, club_id from matches where matches.over`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...lessons, ...moments]) await statement.execute(db);
}
