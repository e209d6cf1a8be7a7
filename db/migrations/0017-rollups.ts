import { type Kysely, sql } from "kysely";

// Unpacks the stored sums into a row for each measure, so that no figure has to be counted again.

// A double holds these whole numbers exactly, and is added up far faster than a bigint.
const sums = sql`
  count integer not null,
  "of" integer not null,
  squares double precision not null,
  matches integer not null,
  hits integer not null,
  misses integer not null,
  count_squares double precision not null,
  products double precision not null`;

/** Of the array `packed`, in which only some measures have the last two. */
const unpacked = sql`
  (packed ->> 0)::integer, (packed ->> 1)::integer, (packed ->> 2)::float8,
  (packed ->> 3)::integer, (packed ->> 4)::integer, (packed ->> 5)::integer,
  coalesce((packed ->> 6)::float8, 0), coalesce((packed ->> 7)::float8, 0)`;

/** The number `matches`, as a measure. Its `matches` is read, and of a player its equal `count`. */
const played = sql`
  jsonb_build_object('played', jsonb_build_array(matches, matches, matches, matches, matches, 0))`;

const isNotEmpty = sql`packed ->> 0 <> '0' or packed ->> 1 <> '0'`;

const statements = [
  sql`create table day_rollups (
    club_id uuid not null,
    game text not null,
    monthly boolean not null,
    bucket text collate "C" not null,
    board text not null,
    kind text not null,
    season_id uuid,
    "table" text collate "C" not null,
    key text collate "C" not null,
    measure text collate "C" not null,
    ${sums}
  )`,
  sql`insert into day_rollups
    select club_id, game, monthly, bucket, board, kind, season_id, "table", key, measure, ${unpacked}
    from kept_sums, jsonb_array_elements(rows::jsonb) as keyed,
      lateral (select keyed ->> 0 as key, keyed -> 1 as matches, keyed -> 2 as sums) as parts,
      jsonb_each(sums || ${played}) as measures (measure, packed)
    where ${isNotEmpty}`,
  sql`create index on day_rollups (club_id, game, monthly, bucket, "table")`,

  sql`create table player_rollups (
    club_id uuid not null,
    game text not null,
    measure text collate "C" not null,
    player_id uuid not null,
    board text,
    kind text,
    season_id uuid,
    ${sums}
  )`,
  sql`insert into player_rollups
    select club_id, game, measure, player_id, board, kind, season_id, ${unpacked}
    from kept_players, jsonb_each(sums || ${played}) as measures (measure, packed)
    where ${isNotEmpty} order by club_id, game, measure, kind is null`,
  sql`create index on player_rollups (club_id, game, measure, player_id)`,

  sql`drop table kept_sums, kept_players`,
  // Until the planner knows `result_version`, every figure that is asked for scans all matches.
  sql`do $$ begin
    if exists (select from matches) then
      analyze day_rollups, player_rollups, matches, season_matches;
    end if;
  end $$`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
