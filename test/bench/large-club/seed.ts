import postgres from "postgres";
import { type Db, openDatabase } from "../../../db/connection.ts";
import { chooseOrMakeClub, ownerOf } from "../../../services/clubs/choose-club.ts";
import { findOrCreatePlayers } from "../../../services/clubs/players/players.ts";
import { teamColourNames } from "../../../services/clubs/portraits/constants.ts";
import { indexClub } from "../../../services/coach/moments/projection.ts";
import { importedMatchOf } from "../../../services/exchange/import.ts";
import { simulatedSeason } from "../../../services/games/werewolf/demo.ts";
import { schemePresets } from "../../../services/games/werewolf/scoring/schemes.ts";
import { rescore } from "../../../services/league/points/rescore.ts";
import { findOrCreateSeason } from "../../../services/league/seasons/by-name.ts";
import { storeMatches } from "../../../services/matches/bulk-store.ts";
import { stepRatings } from "../../../services/statistics/ratings/projection.ts";
import { stepRollups } from "../../../services/statistics/rollups/recount.ts";

// docs/dev/scale.md describes this club. Seeding goes on from where it was stopped.

const matches = Number(process.env.FUPAN_BENCH_MATCHES ?? 100_000);
export const size = { matches, players: Math.max(200, matches / 20) };
export const lastDay = "2026-03-06";
const [plays, matchesADay] = [200, 100];
/** With every fourth match a friendly, a season has 2,000. */
const season = { span: 2_667, players: 200, teams: 20 };
const seasons = Math.ceil(size.matches / season.span);

async function storePlays(db: Db, clubId: string) {
  const { id: account } = await ownerOf(db, clubId);
  const plan = { matches: plays, language: "zh", until: new Date("2023-01-01"), account } as const;
  await storeMatches(db, clubId, Array.from(simulatedSeason(plan), importedMatchOf));
  await indexClub(db, clubId);
  const names = Array.from({ length: size.players }, (_, number) => `选手${number}`);
  await findOrCreatePlayers(db, clubId, names);
  for (let number = 0; number < seasons; number++) {
    const named = { game: "werewolf", competition: null, name: String(number) };
    await findOrCreateSeason(db, clubId, { ...named, scheme: schemePresets[0].scheme });
  }
}

/** Season 0 is the latest, and the only open one. Copy 0 is the latest match. */
const copying = {
  choices: `
    create table seeding.people as
      select id, substr(name, 3)::integer as number from players where name like '选手%';
    create table seeding.copies as
      select gen_random_uuid() as copy, number, play.id as play,
        date '${lastDay}' - number / ${matchesADay} as day,
        case when play.kind = 'official' then number / ${season.span} end as season,
        abs(hashtext(number::text) % 100000) as first, abs(hashtext('stride' || number) % 16) + 1 as stride
      from generate_series(0, ${size.matches - 1}) as number
      join (select *, row_number() over (order by created_at) - 1 as turn from matches) as play
        on turn = number % ${plays};
    analyze`,
  matches: `
    insert into matches (id, club_id, game, screen_key, created_at, length, board, seats, round, "over",
      kind, played_on, title, judge_id, bots, winner, figures)
    select copy, club_id, game, md5('key' || number), day - number * interval '1 ms', length, board, seats,
      round, true, kind, day, '模拟赛 第' || number || '局', judge_id, false, winner, figures
    from copies join matches on id = play order by number desc`,
  seats: `
    insert into match_seats (match_id, seat, player_id, role, side, won, survived, figures)
    select copy, seat, people.id, role, side, won, survived, figures
    from copies join match_seats on match_id = play
    join people on people.number = ${size.players - 1} - coalesce(
      season * ${season.players} + (first + seat * stride) % ${season.players},
      first + seat * stride * (${size.players / 200})) % ${size.players}
    order by copies.number desc, seat`,
  logs: `
    insert into events
    select copy, sequence, command_id, version, actor_id, at, command, facts, hash
    from (select * from copies order by copy) as copies,
      lateral (select * from events where match_id = play offset 0) as event;
    insert into texts select copy, id, sequence, words from copies join texts on match_id = play`,
  moments: `
    create temporary table dropped as select indexname, indexdef from pg_indexes
      where tablename = 'moments' and indexname <> 'moments_pkey';
    do $$ begin execute (select string_agg('drop index ' || indexname, ';') from dropped); end $$;
    insert into moments
    select copy, club_id, n, round, on_seat, kind, step, what, by_group, by_role, on_group, on_role,
      relation, by_seats
    from (select * from copies order by number desc) as copies,
      lateral (select * from moments where match_id = play offset 0) as moment;
    do $$ begin execute (select string_agg(indexdef, ';') from dropped); end $$`,
  seasons: `
    insert into teams (id, season_id, name, folded_name, colour)
    select gen_random_uuid(), id, '战队' || club_team, '战队' || club_team, '${teamColourNames[0]}'
    from seasons, generate_series(0, ${season.teams - 1}) as team,
      lateral (select (name::integer * ${season.teams} + team) % ${size.players / 10} as club_team) as named;
    insert into signings (id, season_id, player_id, team_id)
    select gen_random_uuid(), seasons.id, people.id,
      (select id from teams where season_id = seasons.id order by name offset place % ${season.teams} limit 1)
    from seasons, generate_series(0, ${season.players - 1}) as place, people
    where number = ${size.players - 1} - (name::integer * ${season.players} + place) % ${size.players};
    insert into season_matches (match_id, season_id, stage_id, confirmed_at, stale, playable, day)
    select copy, seasons.id, stages.id, now(), null, season > 0, day
    from copies join seasons on seasons.name = season::text join stages on season_id = seasons.id
    order by number desc;
    update seasons set closed_at = now() where name <> '0';
    analyze matches, match_seats, season_matches, signings;
    insert into seat_scores
    select match_id, seat, player_id, team_id, role, won, 5000 * won::integer, false, false, false
    from season_matches join match_seats using (match_id) join signings using (season_id, player_id)
    where playable order by day, match_id, seat`,
  marks: `
    insert into stale (club_id, game, kind, bucket)
    select (select id from clubs), 'werewolf', * from (
      select distinct 'day', day_bucket(day, copy) from copies
      union all select 'player', id::text from people
      union all values ('ratings', '')
    ) as marks;
    analyze`,
};

async function timed(label: string, work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1_000;
  if (seconds > 2) console.log(`seeding, ${label}: ${seconds.toFixed(0)} s`);
}

export async function seed(url: string): Promise<void> {
  const { db, close } = await openDatabase({ url, deadline: 600_000 });
  const session = postgres(url, { max: 1, onnotice: () => {} });
  try {
    const club = await chooseOrMakeClub(db);
    const ledger = { clubId: club.id, game: "werewolf" };
    // As a replica, the session checks no foreign key and fires no trigger. That takes a superuser.
    await session.unsafe(`
      set session_replication_role = replica; set work_mem = '256MB';
      set maintenance_work_mem = '512MB'; set jit = off;
      create schema if not exists seeding; set search_path = public, seeding;
      create table if not exists seeding.done (part text primary key)`);
    const done = (await session`table seeding.done`).map(({ part }) => part);
    if (done.length === 0) await timed("playing", () => storePlays(db, club.id));
    for (const [part, statements] of Object.entries(copying)) {
      if (done.includes(part)) continue;
      await timed(part, () => session.unsafe(`insert into done values ('${part}'); ${statements}`));
    }
    let steps = 0;
    for (const [label, step] of Object.entries({ ratings: stepRatings, sums: stepRollups })) {
      await timed(label, async () => {
        while (await step(db, ledger)) steps++;
      });
    }
    const [open] = await session`select id from seasons where closed_at is null`;
    await timed("the open season's points", () => rescore(db, open.id));
    if (steps > 10) await timed("vacuum", () => session`vacuum analyze`);
  } finally {
    await session.end();
    await close();
  }
}
