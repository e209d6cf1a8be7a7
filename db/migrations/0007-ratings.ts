import { type Kysely, sql } from "kysely";

// All of this is derived from `matches` and `match_seats`. db/tables/ratings.ts tells the columns.
const tables = [
  sql`create table stale (
    club_id uuid not null,
    game text not null,
    kind text not null,
    bucket text not null,
    id uuid not null default gen_random_uuid(),
    primary key (kind, club_id, game, bucket, id)
  )`,
  sql`create table upkeep (
    club_id uuid not null references clubs,
    game text not null,
    kind text not null,
    version integer not null,
    primary key (club_id, game, kind)
  )`,
  sql`create table ratings (
    club_id uuid not null,
    game text not null,
    holder uuid not null,
    side text not null,
    mu double precision not null,
    sigma double precision not null,
    matches integer not null,
    primary key (club_id, game, holder, side)
  )`,
  sql`create table rated_matches (
    match_id uuid primary key,
    club_id uuid not null,
    game text not null,
    place text not null,
    changes jsonb not null
  )`,
  sql`create index on rated_matches (club_id, game, place)`,
  sql`create table kept_sums (
    club_id uuid not null,
    game text not null,
    monthly boolean not null,
    bucket text collate "C" not null,
    board text not null,
    kind text not null,
    season_id uuid,
    "table" text not null,
    rows json not null
  )`,
  sql`create index on kept_sums (club_id, game, monthly, bucket)`,
  sql`create table kept_players (
    club_id uuid not null,
    game text not null,
    player_id uuid not null,
    board text,
    kind text,
    season_id uuid,
    matches integer not null,
    sums jsonb not null
  )`,
  sql`create index on kept_players (club_id, game, player_id)`,
  sql`create table kept_careers (
    club_id uuid not null,
    game text not null,
    measure text not null,
    player_id uuid not null,
    board text,
    kind text,
    season_id uuid,
    days date[] not null,
    counts integer[] not null,
    ofs integer[] not null
  )`,
  sql`create index on kept_careers (club_id, game, measure, player_id)`,
];

const order = [
  // By the day played, or else entered; then as entered. As text, it keeps its microseconds.
  sql`create function rating_place(day date, entered timestamptz, id uuid) returns text
    language sql immutable as $$
      select to_char(coalesce(day::timestamp, entered at time zone 'UTC'), 'YYYYMMDD')
        || to_char(entered at time zone 'UTC', 'YYYYMMDDHH24MISSUS') || id::text
    $$`,
  sql`create index in_rating_order on matches (club_id, game, rating_place(played_on, created_at, id))
    where "over" and kind <> 'void' and not bots`,
];

// Marks are only ever added, so matches that end together never wait for each other here.
const marking = [
  sql`create function day_bucket(day date, id uuid) returns text language sql immutable as $$
    select coalesce(to_char(day::timestamp, 'YYYY-MM-DD'), 'undated-' || left(id::text, 2))
  $$`,
  sql`create function mark_stale(match matches, players uuid[], rated boolean default true)
    returns void language plpgsql as $$
    begin
      if match.over and match.kind <> 'void' and not match.bots then
        insert into stale (club_id, game, kind, bucket)
        select match.club_id, match.game, kind, bucket from (
          values ('ratings', rating_place(match.played_on, match.created_at, match.id)),
            ('day', day_bucket(match.played_on, match.id))
          union all
          select distinct 'player', unnest(players)::text
        ) as marks (kind, bucket)
        where bucket is not null and (rated or kind <> 'ratings');
      end if;
    end
  $$`,
  sql`create function mark_match() returns trigger language plpgsql as $$
    declare
      players uuid[] := array(select player_id from match_seats where match_id = new.id);
    begin
      perform mark_stale(old, players), mark_stale(new, players);
      return null;
    end
  $$`,
  sql`create trigger insert_marks after insert on matches
    for each row when (new.over) execute function mark_match()`,
  sql`create trigger update_marks after update on matches for each row
    when ((old.over or new.over)
      and (old.over, old.kind, old.bots, old.played_on, old.board, old.winner, old.figures)
      is distinct from (new.over, new.kind, new.bots, new.played_on, new.board, new.winner, new.figures))
    execute function mark_match()`,

  sql`create function mark_seat() returns trigger language plpgsql as $$
    begin
      perform mark_stale(matches, array[old.player_id, new.player_id])
      from matches where id = old.match_id;
      return null;
    end
  $$`,
  sql`create trigger update_marks after update on match_seats for each row
    when (old.won is not null and old is distinct from new) execute function mark_seat()`,
  sql`create trigger delete_marks after delete on match_seats for each row
    when (old.won is not null) execute function mark_seat()`,

  sql`create function mark_placing() returns trigger language plpgsql as $$
    begin
      perform mark_stale(matches, array(select player_id from match_seats where match_id = id), false)
      from matches where id = coalesce(new.match_id, old.match_id);
      return null;
    end
  $$`,
  sql`create trigger marks after insert or delete on season_matches
    for each row execute function mark_placing()`,
  sql`create trigger update_marks after update of season_id on season_matches
    for each row when (old.season_id <> new.season_id) execute function mark_placing()`,

  sql`select mark_stale(matches, array(select player_id from match_seats where match_id = id))
    from matches`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...tables, ...order, ...marking]) await statement.execute(db);
}
