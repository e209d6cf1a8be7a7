import { sql } from "kysely";
import { type Db, openDatabase } from "../../db/connection.ts";
import { indexClub } from "../../services/analytics/moments/indexing.ts";
import { searchMoments } from "../../services/analytics/moments/search.ts";
import { ensureFirstClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { findOrCreatePlayers } from "../../services/clubs/players.ts";
import { teachingOf } from "../../services/games/teaching/teachings.ts";
import { storeMatches } from "../../services/matches/whole.ts";
import { wholeMatchOf } from "../../services/records/import.ts";
import { simulatedSeason } from "../../services/records/simulation/season.ts";
import { durableServer } from "../support/database-server.ts";
import { median, report } from "./report.ts";

// A database named by DATABASE_URL is filled once, and must hold nothing else.

const sizes = { plays: 500, matches: 100_000, players: 1_200 };
const targetMilliseconds = 300;

/** Only the rows that a search reads are copied: each copy is a day older, with other players. */
async function copyPlays(db: Db, clubId: string, copy: number): Promise<void> {
  const copied = (id: string) => sql`md5(${sql.ref(id)}::text || ${String(copy)})::uuid`;
  const changed = (row: string, changes) => {
    return sql`lateral jsonb_populate_record(${sql.ref(row)}, jsonb_build_object(${changes})) as copy`;
  };
  const plays = sql`(select id from matches where fingerprint is not null)`;
  const player = sql`(select array_agg(id) from players where club_id = ${clubId})`;
  const chosen = sql`(${player})[1 + (abs(hashtext(${copied("hand.match_id")}::text)) + hand.seat) % ${sizes.players}]`;
  await sql`insert into matches select copy.* from matches as play, ${changed(
    "play",
    sql`'id', ${copied("play.id")}, 'fingerprint', null, 'played_on', play.played_on - ${copy}::integer`,
  )} where play.id in ${plays}`.execute(db);
  await sql`insert into match_seats select copy.* from match_seats as hand, ${changed(
    "hand",
    sql`'match_id', ${copied("hand.match_id")}, 'player_id', ${chosen}`,
  )} where hand.match_id in ${plays}`.execute(db);
  await sql`insert into moments
    select ${copied("match_id")}, club_id, n, round, on_seat, kind, step, what,
      by_group, by_role, on_group, on_role, relation, by_seats
    from moments where match_id in ${plays}`.execute(db);
  await sql`delete from moments_due`.execute(db);
}

async function storePlays(db: Db, clubId: string): Promise<void> {
  const { id: account } = await ownerOf(db, clubId);
  const plan = {
    matches: sizes.plays,
    language: "en",
    until: new Date("2026-03-06"),
    account,
  } as const;
  await storeMatches(db, clubId, Array.from(simulatedSeason(plan), wholeMatchOf));
  const names = Array.from({ length: sizes.players }, (_, number) => `Player ${number}`);
  await findOrCreatePlayers(db, clubId, names);
}

async function countOf(db: Db, table: "matches" | "moments"): Promise<number> {
  const counting = db.selectFrom(table).select(db.fn.countAll<number>().as("count"));
  return (await counting.executeTakeFirstOrThrow()).count;
}

async function fill(db: Db, clubId: string): Promise<void> {
  if ((await countOf(db, "matches")) === 0) await storePlays(db, clubId);
  await sql`update matches set length = length where fingerprint is not null`.execute(db);
  const start = performance.now();
  await indexClub(db, clubId);
  const rate = sizes.plays / ((performance.now() - start) / 1_000);
  console.log(`Reading logs into the index: ${Math.round(rate)} matches a second`);

  const [made, wanted] = [await countOf(db, "matches"), sizes.matches].map((n) => n / sizes.plays);
  for (let copy = made; copy < wanted; copy++) await copyPlays(db, clubId, copy);
  if (made < wanted) await sql`vacuum analyze`.execute(db);
  console.log(`${await countOf(db, "matches")} matches, ${await countOf(db, "moments")} moments`);
}

function searchesFor(player: string): Record<string, object> {
  const usual = teachingOf("werewolf").usualSearches.map(({ name, query }) => {
    const { by, on, round } = query;
    return [
      name.en,
      { ...query, by: by?.split(","), on: on?.split(","), round: round && Number(round) },
    ];
  });
  return {
    ...Object.fromEntries(usual),
    "One player's night-1 saves": { moment: "antidote", round: 1, player },
    "One player's ballots on wolves": { moment: "ballot", on: ["wolf"], player },
    "Every ballot, page 50": { moment: "ballot", page: 50 },
    "The seer's ballots on the witch": { moment: "ballot", byRole: "seer", onRole: "witch" },
    "Ballots in one month": { moment: "ballot", from: "2024-06-01", to: "2024-06-30" },
    "Ballots of a role that nobody had": { moment: "ballot", byRole: "knight" },
  };
}

const server = await durableServer();
if (!server?.url) throw new Error("This benchmark needs PostgreSQL.");
const { db, close } = await openDatabase({ url: server.url, deadline: 600_000 });
try {
  await ensureFirstClub(db);
  const club = await db.selectFrom("clubs").select("id").executeTakeFirstOrThrow();
  await fill(db, club.id);
  const [player] = (await findOrCreatePlayers(db, club.id, ["Player 7"])).values();
  let slowest = 0;
  for (const [name, search] of Object.entries(searchesFor(player.id))) {
    const times: number[] = [];
    let found = 0;
    for (let run = 0; run < 5; run++) {
      const start = performance.now();
      found = (await searchMoments(db, { clubId: club.id, page: 1, pageSize: 20, ...search }))
        .total;
      times.push(performance.now() - start);
    }
    slowest = Math.max(slowest, median(times));
    console.log(`${name}: ${median(times).toFixed(0)} ms, ${found} found`);
  }
  report(`every search in under ${targetMilliseconds} ms`, slowest < targetMilliseconds);
} finally {
  await close();
  await server.stop?.();
}
