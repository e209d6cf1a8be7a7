import { type Kysely, sql } from "kysely";

const statements = [
  sql`create table matches (
    id uuid primary key,
    club_id uuid not null references clubs,
    game text not null,
    fingerprint text,
    screen_key text not null,
    created_at timestamptz not null default clock_timestamp(),
    -- The rest is derived from the log.
    length integer not null,
    board text not null,
    seats integer not null,
    round integer not null,
    over boolean not null,
    kind text not null check (kind in ('official', 'friendly', 'void')),
    played_on date,
    title text,
    judge_id uuid references accounts,
    bots boolean not null,
    winner text,
    figures jsonb,
    unique (club_id, fingerprint)
  )`,
  // A list is searched and filtered in this alone. A board's key may be too long for an index.
  sql`create index on matches (club_id, played_on desc nulls last, created_at desc, id)
    include (title, game, kind, "over", winner, bots)`,
  sql`create index running on matches (club_id) where not "over"`,
  sql`create index with_bots on matches (club_id) where bots`,

  sql`create table match_seats (
    match_id uuid not null references matches,
    seat integer not null,
    player_id uuid references players,
    role text,
    side text,
    won boolean,
    survived boolean,
    figures jsonb,
    primary key (match_id, seat)
  )`,
  sql`create index on match_seats (player_id)`,

  // json, not jsonb: an event is read back exactly as it was written, on every node.
  sql`create table events (
    match_id uuid not null references matches,
    sequence integer not null check (sequence > 0),
    command_id text not null,
    version integer not null,
    actor_id text not null,
    at timestamptz not null,
    command json not null,
    facts json not null,
    hash text not null,
    primary key (match_id, sequence),
    unique (match_id, command_id)
  )`,
  sql`create function refuse_to_change_the_log() returns trigger language plpgsql as $$
    begin
      raise exception 'The log is append-only: % is refused.', tg_op;
    end
  $$`,
  sql`create trigger append_only before update or delete or truncate on events
    for each statement execute function refuse_to_change_the_log()`,

  sql`create table texts (
    match_id uuid not null references matches,
    id text not null,
    sequence integer not null,
    words text not null,
    primary key (match_id, id)
  )`,

  // Without this, someone seated could stop being that player, take over and read the roles.
  sql`create table former_players (
    account_id uuid not null references accounts,
    player_id uuid not null references players,
    until timestamptz not null default clock_timestamp()
  )`,
  sql`create index on former_players (account_id)`,
  sql`create function remember_former_player() returns trigger language plpgsql as $$
    begin
      if old.player_id is not null and old.player_id is distinct from new.player_id then
        insert into former_players (account_id, player_id) values (old.account_id, old.player_id);
      end if;
      return null;
    end
  $$`,
  sql`create trigger former_player after update of player_id or delete on memberships
    for each row execute function remember_former_player()`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
