import { sql } from "kysely";
import { openDatabase } from "../../db/connection.ts";
import { findingsOf } from "../../services/analytics/findings/findings.ts";
import { stepSums } from "../../services/analytics/kept/recount.ts";
import { stepRatings } from "../../services/analytics/ratings/catch-up.ts";
import { ensureFirstClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { findOrCreatePlayers } from "../../services/clubs/players.ts";
import { makeOwnerToken } from "../../services/clubs/tokens.ts";
import { storeMatches } from "../../services/matches/whole.ts";
import { wholeMatchOf } from "../../services/records/import.ts";
import { simulatedSeason } from "../../services/records/simulation/season.ts";
import { buildApp } from "../../services/server/app.ts";
import { startCluster } from "./cluster.ts";
import { report } from "./report.ts";

// The result rows of 200 bot matches go round, each time with other players, who are thus all equal.
const matches = Number(process.env.FUPAN_BENCH_MATCHES ?? 100_000);
const [players, plays, target] = [matches / 20, 200, 150];

const cluster = await startCluster();
const { db, close } = await openDatabase({ url: await cluster.newDatabase() });
await ensureFirstClub(db);
const club = await db.selectFrom("clubs").selectAll().executeTakeFirstOrThrow();
const ledger = { clubId: club.id, game: "werewolf" };

async function timed(label: string, work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  console.log(`${label}: ${((performance.now() - start) / 1_000).toFixed(2)} s`);
}

async function copyMatches(from: number, count: number, ids: string[]) {
  await sql`
    with copies as (
      select gen_random_uuid() as copy, number, play.*, floor(random() * ${players})::integer as first,
        1 + floor(random() * ${players / 12 - 1}::float)::integer as stride
      from generate_series(${from}::integer, ${from + count - 1}::integer) as number
      join (select *, row_number() over () - 1 as turn from matches where fingerprint is not null) as play
        on turn = number % ${plays}
    ),
    made as (
      insert into matches (id, club_id, game, screen_key, length, board, seats, round, "over", kind,
        played_on, bots, winner, figures)
      select copy, club_id, game, '', 0, board, seats, round, true, kind,
        date '2026-03-07' + number / 100, false, winner, figures
      from copies order by number
    )
    insert into match_seats (match_id, seat, player_id, role, side, won, survived, figures)
    select copy, seat, (${ids}::uuid[])[1 + (first + seat * stride) % ${players}],
      role, side, won, survived, match_seats.figures
    from copies join match_seats on match_id = id`.execute(db);
}

async function catchUp(label: string) {
  await timed(`${label}, ratings`, async () => {
    while (await stepRatings(db, ledger));
  });
  await timed(`${label}, sums`, async () => {
    while (await stepSums(db, ledger));
  });
}

async function timeRequests(ids: string[]) {
  const app = await buildApp({ db });
  const headers = { authorization: `Bearer ${await makeOwnerToken(db, club.id)}` };
  const lists = [
    "statistics/players?pageSize=50",
    "statistics/players?sort=name",
    "statistics/players?sort=ballotsOnWolves",
    "ratings?pageSize=50",
    "players?search=12",
    "statistics/games",
    "statistics/boards",
    "statistics",
  ];
  const own = ["statistics", "ratings?pageSize=100", "pairs", "comparison", "findings"];
  for (const path of [...lists, ...own.map((route) => `players/ID/${route}`)]) {
    const times: number[] = [];
    for (const id of ids.slice(0, 11)) {
      const start = performance.now();
      const reply = await app.inject({
        url: `/api/clubs/${club.slug}/${path.replace("ID", id)}`,
        headers,
      });
      if (reply.statusCode !== 200 || reply.json().updating) throw new Error(reply.body);
      times.push(performance.now() - start);
    }
    const median = times.sort((one, other) => one - other)[5];
    report(`${path} in under ${target} ms: a median of ${median.toFixed(0)}`, median < target);
  }
  await app.close();
}

try {
  const { id: account } = await ownerOf(db, club.id);
  const season = simulatedSeason({
    matches: plays,
    language: "zh",
    until: new Date("2026-03-06"),
    account,
  });
  await storeMatches(db, club.id, Array.from(season, wholeMatchOf));
  const names = Array.from({ length: players }, (_, number) => `模拟${number}`);
  const ids = [...(await findOrCreatePlayers(db, club.id, names)).values()].map(({ id }) => id);
  for (let made = 0; made < matches; made += 1_000) await copyMatches(made, 1_000, ids);
  await sql`vacuum analyze`.execute(db);

  console.log(`${matches} matches and ${players} players, on PostgreSQL ${cluster.version}.`);
  await catchUp("From nothing");
  await sql`vacuum analyze`.execute(db);
  await copyMatches(matches, 1, ids);
  await catchUp("After one more match");
  await timeRequests(ids);

  let misled = 0;
  const sample = ids.slice(0, players / 5);
  for (const player of sample) {
    const { findings } = await findingsOf(db, { ...ledger, player });
    if (findings.some(({ verdict }) => verdict === "better" || verdict === "worse")) misled++;
  }
  report(
    `at most 5% of equal players get a finding: ${misled} of ${sample.length}`,
    misled <= sample.length / 20,
  );
} finally {
  await close();
  await cluster.stop();
}
