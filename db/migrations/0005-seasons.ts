import { type Kysely, sql } from "kysely";

const organisation = [
  sql`create table seasons (
    id uuid primary key,
    club_id uuid not null references clubs,
    game text not null,
    competition text,
    name text not null,
    folded_name text not null,
    scheme jsonb not null,
    share_key text unique,
    closed_at timestamptz,
    holders jsonb,
    created_at timestamptz not null default clock_timestamp(),
    unique (club_id, game, folded_name)
  )`,

  sql`create table stages (
    id uuid primary key,
    season_id uuid not null references seasons on delete cascade,
    name text,
    folded_name text not null,
    carries boolean not null default false,
    advancing integer,
    created_at timestamptz not null default clock_timestamp(),
    unique (season_id, folded_name),
    unique (season_id, id)
  )`,

  sql`create table stage_groups (
    id uuid primary key,
    stage_id uuid not null references stages on delete cascade,
    name text not null,
    folded_name text not null,
    created_at timestamptz not null default clock_timestamp(),
    unique (stage_id, folded_name),
    unique (stage_id, id)
  )`,

  sql`create table teams (
    id uuid primary key,
    season_id uuid not null references seasons on delete cascade,
    name text not null,
    folded_name text not null,
    coach_id uuid references players,
    created_at timestamptz not null default clock_timestamp(),
    unique (season_id, folded_name),
    unique (season_id, id)
  )`,

  // No key holds a player, so that merging two players cannot clash.
  sql`create table signings (
    id uuid primary key,
    season_id uuid not null references seasons on delete cascade,
    player_id uuid not null references players,
    team_id uuid,
    since date,
    created_at timestamptz not null default clock_timestamp(),
    foreign key (season_id, team_id) references teams (season_id, id) on delete cascade
  )`,
  sql`create index on signings (season_id, player_id)`,

  sql`create table entrants (
    id uuid primary key,
    stage_id uuid not null references stages on delete cascade,
    group_id uuid references stage_groups on delete set null,
    team_id uuid references teams on delete cascade,
    player_id uuid references players,
    check ((team_id is null) <> (player_id is null))
  )`,
  sql`create index on entrants (stage_id)`,
];

const points = [
  sql`create table season_matches (
    match_id uuid primary key references matches,
    season_id uuid not null references seasons,
    stage_id uuid not null,
    group_id uuid,
    label text,
    placed_by uuid references accounts,
    confirmed_at timestamptz,
    confirmed_by uuid references accounts,
    -- The rest is derived, and kept as it is once the season is closed.
    stale uuid default gen_random_uuid(),
    scored_length integer,
    playable boolean not null default false,
    day date,
    unique (season_id, match_id),
    foreign key (season_id, stage_id) references stages (season_id, id),
    foreign key (stage_id, group_id) references stage_groups (stage_id, id)
  )`,

  sql`create table season_seats (
    season_id uuid not null,
    match_id uuid not null references season_matches on delete cascade,
    seat integer not null,
    team_id uuid,
    given jsonb,
    awards jsonb,
    note text,
    primary key (match_id, seat),
    foreign key (season_id, team_id) references teams (season_id, id)
  )`,

  sql`create table point_entries (
    id uuid primary key,
    season_id uuid not null references seasons,
    kind text not null,
    match_id uuid references matches,
    seat integer,
    stage_id uuid,
    player_id uuid references players,
    team_id uuid,
    subject text,
    points integer,
    withdraws uuid unique references point_entries,
    reason text,
    author_id uuid not null references accounts,
    at timestamptz not null default clock_timestamp(),
    foreign key (season_id, stage_id) references stages (season_id, id),
    foreign key (season_id, team_id) references teams (season_id, id)
  )`,
  sql`create index on point_entries (season_id, match_id)`,
  // A merge may change the player, and an erasure the reason.
  sql`create trigger append_only before delete or truncate or update of
    id, season_id, kind, match_id, seat, stage_id, team_id, subject, points, withdraws, author_id, at
    on point_entries for each statement execute function refuse_to_change_the_log()`,

  sql`create table match_scores (
    match_id uuid primary key references season_matches on delete cascade,
    deeds jsonb not null,
    lines jsonb not null
  )`,
  sql`create table seat_scores (
    match_id uuid not null references season_matches on delete cascade,
    seat integer not null,
    player_id uuid references players,
    team_id uuid references teams on delete set null,
    role text,
    won boolean not null,
    points integer not null,
    mvp boolean not null,
    svp boolean not null,
    scapegoat boolean not null,
    primary key (match_id, seat)
  )`,

  // A team that was stated for a seat follows a player who is moved to another seat.
  sql`create function follow_reseating() returns trigger language plpgsql as $$
    begin
      insert into season_seats (season_id, match_id, seat, team_id)
      select placed.season_id, match_id, after.seat, vacated.team_id
      from after join before using (match_id, player_id)
      join season_matches as placed using (match_id),
        lateral (select (select team_id from season_seats
          where match_id = before.match_id and seat = before.seat)) as vacated
      where before.seat <> after.seat
      on conflict (match_id, seat) do update set team_id = excluded.team_id;
      return null;
    end
  $$`,
  sql`create trigger reseating after update on match_seats
    referencing old table as before new table as after
    for each statement execute function follow_reseating()`,
];

// Whoever changes what points are worked out from, the database itself marks them as stale.
const staleness = [
  sql`create function outdate_match() returns trigger language plpgsql as $$
    begin
      update season_matches set stale = gen_random_uuid() where match_id = new.match_id;
      return null;
    end
  $$`,
  sql`create trigger outdates after update on match_seats for each row
    when (old.won is not null and old is distinct from new) execute function outdate_match()`,
  sql`create trigger outdates after insert on point_entries for each row
    when (new.match_id is not null) execute function outdate_match()`,

  sql`create function outdate_matches() returns trigger language plpgsql as $$
    begin
      update season_matches set stale = gen_random_uuid()
      where match_id = any(array(select distinct match_id from changed));
      return null;
    end
  $$`,
  sql`create trigger insert_outdates after insert on season_seats
    referencing new table as changed for each statement execute function outdate_matches()`,
  sql`create trigger update_outdates after update on season_seats
    referencing new table as changed for each statement execute function outdate_matches()`,

  sql`create function outdate_player() returns trigger language plpgsql as $$
    begin
      update season_matches set stale = gen_random_uuid()
      where season_id = coalesce(new.season_id, old.season_id) and match_id = any(array(
        select match_id from match_seats where player_id in (old.player_id, new.player_id)));
      return null;
    end
  $$`,
  sql`create trigger outdates after insert or update or delete on signings
    for each row execute function outdate_player()`,

  sql`create function outdate_season() returns trigger language plpgsql as $$
    begin
      update season_matches set stale = gen_random_uuid() where season_id = new.id;
      return null;
    end
  $$`,
  sql`create trigger outdates after update on seasons for each row
    when (old.scheme is distinct from new.scheme) execute function outdate_season()`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...organisation, ...points, ...staleness]) await statement.execute(db);
}
