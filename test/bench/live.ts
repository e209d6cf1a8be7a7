import { setTimeout as sleep } from "node:timers/promises";
import { seededDice } from "../../services/engine/dice.ts";
import { setUpFor } from "../../services/games/werewolf/bots/simulation.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { BotPhone } from "../../services/simulation/remote/bot-phone.ts";
import { HostClient } from "../../services/simulation/remote/host-client.ts";
import { typingBot } from "../games/werewolf/support/typing-bot.ts";
import { report } from "./report.ts";
import { startServer } from "./server.ts";
import { type Times, timeMoves, type WerewolfPhone } from "./stopwatch.ts";

const [tables, seats] = [100, 12];
const targets = { milliseconds: 50, megabytes: 500 };
/** The tables start one by one in the first sixth of it. */
const seconds = Number(process.env.FUPAN_BENCH_SECONDS ?? 180);
const clocks = { night: 5, skill: 5 };

const dice = seededDice(1);
const bot = typingBot(() => "我是好人，先听后面的发言。".repeat(8));
const times: Times = { arrivals: [], refused: 0, underWay: 0 };
const phones: WerewolfPhone[] = [];
const lost: string[] = [];
let playing = true;

/** Each tap or line comes 1 to 3 seconds after the last, or after the prompt. */
async function humanPace(answer: () => Promise<void>) {
  await sleep(1_000 + dice(2_000));
  await (playing ? answer() : new Promise(() => {}));
}

/** As a guest does, with no account. Gives the seat's key. */
async function join(code: string, name: string): Promise<string> {
  const reply = await fetch(`${server.url}/api/rooms/${code}/seats`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ name }),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return (await reply.json()).key;
}

/** Gives the function that starts its first match. A rematch follows by itself. */
async function layTable(host: HostClient, club: string) {
  const code = await host.open(club, "werewolf", setUpFor(seats), { clocks });
  const table: WerewolfPhone[] = [];
  for (let seat = 1; seat <= seats; seat++) {
    const key = await join(code, `Player ${phones.length + seat}`);
    const phone = new BotPhone(host.socketOf(code, key), { game: werewolf, bot }, dice, humanPace);
    table.push(phone.on("lost", (detail) => lost.push(detail)));
  }
  phones.push(...table);
  timeMoves(table, times);
  const start = () => host.start(club, code).catch((error) => lost.push(error.message));
  table[0]?.on("heard", (message) => {
    const isOver = message.type === "room" && message.room.match?.status === "over";
    if (isOver && playing) void start();
  });
  return start;
}

const server = await startServer();
try {
  const host = new HostClient({ ...server, language: "en" }, new AbortController().signal);
  const club = await host.club();
  const starts = [];
  for (let table = 0; table < tables; table++) starts.push(await layTable(host, club));
  const before = await server.usage();
  for (const start of starts) {
    void start();
    await sleep((seconds * 1000) / 6 / tables);
  }
  await sleep((seconds * 1000 * 5) / 6);
  playing = false;
  const after = await server.usage();
  await sleep(2_000);
  for (const phone of phones) phone.close();

  const sorted = times.arrivals.toSorted((one, other) => one - other);
  const at = (share: number) => sorted[Math.ceil(sorted.length * share) - 1] ?? Infinity;
  const [p50, p99, most] = [0.5, 0.99, 1].map((share) => at(share).toFixed(1));
  const spent = (usage: NodeJS.ResourceUsage) => (usage.userCPUTime + usage.systemCPUTime) / 1000;
  const perMove = (spent(after) - spent(before)) / sorted.length;
  const megabytes = Math.round((after.maxRSS * 1024) / 1e6);
  const { ok, commands } = JSON.parse(server.run("verify"));
  console.log(`PostgreSQL ${server.version}, fsync on; ${tables} tables of ${seats}, ${seconds} s`);
  console.log(
    `${sorted.length} moves, and ${times.refused} that came too late; ${commands} events`,
  );
  console.log(`send to last arrival: p50 ${p50} ms, p99 ${p99} ms, longest ${most} ms`);
  console.log(`server: ${perMove.toFixed(2)} ms of CPU a move, peak RSS ${megabytes} MB`);
  const whole = ok && times.underWay === 0 && lost.length === 0;
  report(`nothing lost (${times.underWay} moves, ${lost.length} connections)`, whole);
  report(`p99 under ${targets.milliseconds} ms`, at(0.99) < targets.milliseconds);
  report(`under ${targets.megabytes} MB`, megabytes < targets.megabytes);
} finally {
  playing = false;
  for (const phone of phones) phone.close();
  await server.stop();
}
