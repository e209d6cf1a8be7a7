import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { startCluster } from "./cluster.ts";
import { boardgame } from "./contenders/boardgame.ts";
import { ceiling } from "./contenders/ceiling.ts";
import { emmett, fupanCommands } from "./contenders/commands.ts";
import type { Contender, Move } from "./contenders/contender.ts";
import { fupanRooms } from "./contenders/fupan.ts";
import { median, report } from "./report.ts";

const rounds = Number(process.env.FUPAN_BENCH_ROUNDS ?? 5);
/** For each contender in each round, and once before them all, while its code is compiled. */
const [seconds, warmUp] = [4, 10];

const ratios = {
  vsBoardgameIoPostgres: { ours: "Fupan", theirs: "boardgame.io on PostgreSQL", reach: 10 },
  vsBoardgameIoMemory: { ours: "Fupan", theirs: "boardgame.io in memory", reach: 1.5 },
  vsCeiling: { ours: "Fupan", theirs: "bare Fastify", reach: 0.5 },
  vsEmmett: { ours: "Fupan, no sockets", theirs: "Emmett", reach: 3 },
};

function installPeers() {
  const cwd = new URL("peers/", import.meta.url);
  if (existsSync(new URL("node_modules/.package-lock.json", cwd))) return;
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd, stdio: ["ignore", 2, 2] });
}

/** The match of middling length. The peers are given its moves, each with the same audience. */
function typicalOf(matches: Move[][]): Move[] {
  const match = matches.toSorted((one, other) => one.length - other.length)[matches.length >> 1];
  const audience = match.reduce((sum, move) => sum + move.audience, 0) / match.length;
  console.log(`A match has ${match.length} moves, seen by ${audience.toFixed(1)} seats on average`);
  return match;
}

function spread(values: number[], digits: number): string {
  const figures = [median(values), Math.min(...values), Math.max(...values)];
  const [middle, least, most] = figures.map((figure) => figure.toFixed(digits));
  return `${middle} (${least} to ${most})`;
}

installPeers();
const cluster = await startCluster();
const field = new Map<string, Contender & { rates: number[] }>();

async function enter(name: string, contender: Contender) {
  field.set(name, { ...contender, rates: [] });
  await contender.run(warmUp);
}

try {
  console.log(`PostgreSQL ${cluster.version}, fsync on; median and range of ${rounds} rounds`);
  const rooms = await fupanRooms(await cluster.newDatabase());
  await enter("Fupan", rooms);
  const match = typicalOf(rooms.matches);
  await enter("bare Fastify", await ceiling(match, await cluster.newDatabase()));
  await enter("boardgame.io in memory", await boardgame(match));
  await enter("boardgame.io on PostgreSQL", await boardgame(match, await cluster.newDatabase()));
  await enter("Fupan, no sockets", await fupanCommands(await cluster.newDatabase()));
  await enter("Emmett", await emmett(await cluster.newDatabase()));
  for (let round = 0; round < rounds; round++) {
    const order = round % 2 ? [...field.values()].reverse() : field.values();
    for (const { rates, run } of order) rates.push(await run(seconds));
  }
} finally {
  for (const { stop } of field.values()) await stop();
  await cluster.stop();
}

for (const [name, { rates }] of field) console.log(`${name}: ${spread(rates, 0)} a second`);

/** Each is the median of the ratios within a round. */
export const figures: Record<string, number> = {};
for (const [key, { ours, theirs, reach }] of Object.entries(ratios)) {
  const [ourRates, theirRates] = [ours, theirs].map((name) => field.get(name)?.rates ?? []);
  const each = ourRates.map((rate, round) => rate / theirRates[round]);
  figures[key] = Number(median(each).toFixed(3));
  report(`${key} at least ${reach}: ${spread(each, 2)}`, median(each) >= reach);
}
