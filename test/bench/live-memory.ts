import { seededDice } from "../../services/engine/dice.ts";
import { setUpFor } from "../../services/games/werewolf/bots/simulation.ts";
import { HostClient } from "../../services/simulation/remote/host-client.ts";
import { FupanTable } from "./contenders/fupan-table.ts";
import { report } from "./report.ts";
import { startServer } from "./server.ts";

const matches = Number(process.env.FUPAN_BENCH_LIVE_MATCHES ?? 5_000);
const [tables, seats, matchesInRoom] = [10, 6, 5];
/** The server keeps its last 500 matches folded, so its heap is meant to grow until then. */
const readEvery = 500;
const mostGrowth = 1.1;

const server = await startServer();
const host = new HostClient({ ...server, language: "en" }, new AbortController().signal);

/** A room's whole life: new sockets, a few matches, and its closing. */
async function playRoom(club: string, seed: number) {
  const settings = { pauses: false, standIns: false };
  const code = await host.open(club, "werewolf", setUpFor(seats), settings);
  const addresses: string[] = [];
  for (let seat = 1; seat <= seats; seat++) addresses.push(await host.seat(club, code, seat));
  let [ended, failed] = [() => {}, (_: Error) => {}];
  const table = new FupanTable(addresses, seededDice(seed), {
    moved() {},
    ended: () => ended(),
    failed: (error) => failed(error),
  });
  for (let match = 0; match < matchesInRoom; match++) {
    const over = new Promise<void>((...settle) => {
      [ended, failed] = settle;
    });
    const stall = setTimeout(() => failed(new Error("A match has stalled.")), 120_000);
    await Promise.all([over, host.start(club, code)]).finally(() => clearTimeout(stall));
  }
  table.leave();
  await host.close(club, code);
}

try {
  const club = await host.club();
  const heaps: number[] = [];
  let rooms = 0;
  for (let played = readEvery; played <= matches; played += readEvery) {
    const playOn = async () => {
      while (rooms * matchesInRoom < played) await playRoom(club, rooms++);
    };
    await Promise.all(Array.from({ length: tables }, playOn));
    const { heapUsed, rss } = await server.memory();
    const [heap, resident] = [heapUsed, rss].map((bytes) => (bytes / 1e6).toFixed(1));
    console.log(`after ${played} matches: ${heap} MB of heap, ${resident} MB resident`);
    heaps.push(heapUsed);
  }
  const growth = Math.max(...heaps.slice(1)) / heaps[0];
  const target = `at most ${mostGrowth} times the heap of the first reading (${growth.toFixed(2)})`;
  report(target, heaps.length > 1 && growth <= mostGrowth);
} finally {
  await server.stop();
}
