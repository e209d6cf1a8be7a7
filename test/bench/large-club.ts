import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { openDatabase } from "../../db/connection.ts";
import { placeMatches } from "../../services/league/seasons/placing.ts";
import { startCluster } from "./cluster.ts";
import { clientOf, judgedMatch } from "./large-club/client.ts";
import { postgresCpu } from "./large-club/cpu.ts";
import { afterAMatch, requests } from "./large-club/requests.ts";
import { seed, size } from "./large-club/seed.ts";
import { median, percentile, report } from "./report.ts";
import { serveOn } from "./server.ts";

const targets = { milliseconds: 150, ratio: 1.2 };
/** A slow request is sent fewer times: until it has taken `milliseconds` in all, and at least thrice. */
const samples = { warm: 20, milliseconds: 4_000, afterAMatch: 5, matches: 10, starts: 3 };
const isWanted = (name: string) => new RegExp(process.env.FUPAN_BENCH_ONLY ?? "").test(name);

const kept = process.env.FUPAN_BENCH_DATABASE;
// The empty database has to be on the same server.
if (kept) process.env.DATABASE_URL = kept;
const cluster = await startCluster();
const url = kept ?? (await cluster.newDatabase());
const sql = postgres(url, { max: 1 });

type Server = Awaited<ReturnType<typeof serveOn>>;

async function readChoices(): Promise<Record<string, string[]>> {
  const open = sql`(select id from seasons where closed_at is null)`;
  const people = sql`players where name like '选手%' order by md5(name) limit 50`;
  const queries = {
    PLAYER: sql`select id from ${people}`,
    NAME: sql`select name from ${people}`,
    BOARD: sql`select distinct board from matches where kind = 'official'`,
    SEASON: sql`select id from seasons where closed_at is not null order by md5(name)`,
    TEAM: sql`select id from teams order by id limit 50`,
    OPEN: sql`select ${open}`,
    MEMBER: sql`select player_id from signings where season_id = ${open} order by 1 limit 12`,
    SQUAD: sql`select id from teams where season_id = ${open} order by id`,
  };
  const choices = {};
  for (const [word, query] of Object.entries(queries))
    choices[word] = (await query.values()).flat();
  return choices;
}

function filled(path: string, choices: Record<string, string[]>, turn: number): string {
  return path.replace(/[A-Z]{4,}/g, (word) => {
    return encodeURIComponent(choices[word][turn % choices[word].length]);
  });
}

const whole = (milliseconds: number) => milliseconds.toFixed(0).padStart(6);

async function timeRequests(server: Server, choices: Record<string, string[]>) {
  const send = clientOf(server);
  async function cpu() {
    const { userCPUTime, systemCPUTime } = await server.usage();
    return (userCPUTime + systemCPUTime) / 1_000 + (await postgresCpu(sql));
  }
  console.log("\n first median    p95    CPU  (ms)");
  const slow: string[] = [];
  const paths = Object.values(requests).flat().filter(isWanted);
  for (const path of paths) {
    const first = await send(filled(path, choices, 0));
    const [times, before] = [[] as number[], await cpu()];
    const until = performance.now() + samples.milliseconds;
    while (times.length < 3 || (times.length < samples.warm && performance.now() < until)) {
      times.push(await send(filled(path, choices, times.length + 1)));
    }
    const [p95, spent] = [percentile(times, 0.95), ((await cpu()) - before) / times.length];
    console.log(`${[first, median(times), p95, spent].map(whole).join(" ")}  ${path}`);
    if (p95 >= targets.milliseconds) slow.push(path);
  }
  const met = `${paths.length - slow.length} of ${paths.length}`;
  report(`every request under ${targets.milliseconds} ms at p95 (${met})`, slow.length === 0);
}

async function caughtUp(server: Server): Promise<void> {
  const isBehind = async () => (await sql`select from stale limit 1`).length > 0;
  // Otherwise the server would notice within five seconds.
  if (await isBehind()) await clientOf(server)("ratings");
  await clientOf(server)("moments?moment=knife&on=wolf");
  while (await isBehind()) await sleep(20);
}

/** Each request is the first that the server gets after a match of the open season has ended. */
async function timeAfterAMatch(server: Server, choices: Record<string, string[]>) {
  const send = clientOf(server);
  const { db, close } = await openDatabase({ url });
  const [seasonId] = choices.OPEN;
  const [{ id: stageId }] = await sql`select id from stages where season_id = ${seasonId}`;
  const [slowest, delays] = [[] as number[], [] as number[]];
  console.log("\nmedian   most  (ms), just after a match");
  try {
    for (const path of afterAMatch) {
      const times: number[] = [];
      while (times.length < samples.afterAMatch) {
        const { opening, moves } = judgedMatch(choices.MEMBER);
        const submissions = [...opening.submissions, ...moves.slice(0, -1)];
        await send("matches", { ...opening, submissions });
        const matches = [{ matchId: opening.id, stageId, confirmed: true }];
        await placeMatches(db, { seasonId, by: null, matches });
        await send(`matches/${opening.id}/commands`, moves.at(-1));
        const end = performance.now();
        times.push(await send(filled(path, choices, times.length)));
        await caughtUp(server);
        delays.push(performance.now() - end);
      }
      slowest.push(Math.max(...times));
      console.log(`${whole(median(times))} ${whole(Math.max(...times))}  ${path}`);
    }
  } finally {
    await close();
  }
  console.log(`${whole(median(delays))} ${whole(Math.max(...delays))}  until nothing lags`);
  const met = Math.max(...slowest) < targets.milliseconds;
  report(`every request under ${targets.milliseconds} ms just after a match`, met);
}

function compare(what: string, [large, empty]: number[][]) {
  const figures = `a median of ${median(large).toFixed(1)} ms, against ${median(empty).toFixed(1)}`;
  const met = median(large) <= targets.ratio * median(empty);
  report(`${what} at most ${targets.ratio} times as long as when empty: ${figures}`, met);
}

/** The two servers take each move in turn, so that whatever else the machine does slows both. */
async function timeMoves(servers: Server[]) {
  const sends = servers.map(clientOf);
  const times: number[][] = [[], []];
  for (let match = 0; match < samples.matches; match++) {
    const { opening, moves } = judgedMatch([]);
    for (const send of sends) await send("matches", opening);
    for (const move of moves) {
      for (const side of match % 2 ? [0, 1] : [1, 0]) {
        times[side].push(await sends[side](`matches/${opening.id}/commands`, move));
      }
    }
  }
  await caughtUp(servers[0]);
  compare("a move", times);
}

async function timeStarts(databases: string[]) {
  const times: number[][] = [[], []];
  for (let start = 0; start < samples.starts; start++) {
    for (const [side, database] of databases.entries()) {
      const server = await serveOn(database);
      times[side].push(server.startedIn);
      await server.stop();
    }
  }
  compare("start-up", times);
}

const servers: Server[] = [];
try {
  await seed(url);
  const [{ bytes }] =
    await sql`select pg_size_pretty(pg_database_size(current_database())) as bytes`;
  console.log(`${size.matches} matches, ${size.players} players, ${bytes}`);
  console.log(`PostgreSQL ${cluster.version}; load average ${loadavg()[0].toFixed(1)}`);
  const [choices, empty] = [await readChoices(), await cluster.newDatabase()];
  servers.push(await serveOn(url));
  await timeRequests(servers[0], choices);
  if (isWanted("after")) await timeAfterAMatch(servers[0], choices);
  if (isWanted("moves")) {
    // Both are new, so that neither has the warmer code.
    await servers.pop()?.stop();
    servers.push(await serveOn(url), await serveOn(empty));
    await timeMoves(servers);
  }
  if (isWanted("start")) await timeStarts([url, empty]);
} finally {
  for (const server of servers) await server.stop();
  await sql.end();
  await cluster.stop();
}
