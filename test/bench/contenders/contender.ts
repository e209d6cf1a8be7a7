import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const [tables, seats] = [16, 12];

export interface Contender {
  /** Works for about this long, and gives how many moves it made a second. */
  run(seconds: number): Promise<number>;
  stop(): Promise<unknown>;
}

/** One of Fupan's moves, as the peers are given it. */
export interface Move {
  /** How many seats may see it. */
  audience: number;
  command: object;
}

/** Starts one of the peers' servers, and gives its port. */
export async function startPeer(file: string, database = "") {
  const env = { ...process.env, DATABASE_URL: database, NODE_ENV: "production" };
  const path = fileURLToPath(new URL(`../peers/${file}`, import.meta.url));
  const child = fork(path, { env, execArgv: [] });
  const failed = once(child, "exit").then(() => Promise.reject(new Error(`${file} has ended.`)));
  const [port] = await Promise.race([once(child, "message"), failed]);
  return { port: port as number, stop: async () => child.kill() && once(child, "exit") };
}

export interface PeerTable {
  /** Ends once the move is acknowledged, and its audience has it. */
  play(move: Move): Promise<void>;
  leave(): void;
}

/** Plays `match` at every table, in heats. Laying and leaving the tables is not timed. */
export async function playHeats(lay: () => Promise<PeerTable>, match: Move[], seconds: number) {
  let [moves, spent] = [0, 0];
  while (spent < seconds) {
    const laid = await Promise.all(Array.from({ length: tables }, lay));
    const start = performance.now();
    await Promise.all(
      laid.map(async (table) => {
        for (const move of match) await table.play(move);
      }),
    );
    spent += (performance.now() - start) / 1000;
    moves += tables * match.length;
    for (const table of laid) table.leave();
  }
  return moves / spent;
}

/** Ends when `arrive` has been called this many times. */
export function countdown(count: number) {
  let left = count;
  let end = () => {};
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });
  return { ended, arrive: () => --left === 0 && end() };
}
