import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { layOut } from "../../services/exchange/file/layout.ts";
import { simulatedSeason } from "../../services/games/werewolf/demo.ts";
import { writeSheet } from "../../services/games/werewolf/formats/sheet/write.ts";
import { startCluster } from "./cluster.ts";
import { fupan, report } from "./report.ts";

const many = Number(process.env.FUPAN_BENCH_SHEETS ?? 20_000);
const few = many / 5;
const mostGrowth = 1.2;
/** Without a limit, V8 collects late, and the peak would tell of that and not of what is held. */
const heapMegabytes = 96;

const root = mkdtempSync(join(tmpdir(), "fupan-bench-"));
const plan = { matches: 100, language: "zh", until: new Date("2026-03-06"), account: "" } as const;
const plays = Array.from(simulatedSeason(plan), writeSheet);

/** The plays go round, each time under a new title, and 100 to a day. */
function writeSheets(folder: string, matches: number) {
  mkdirSync(folder, { recursive: true });
  for (let number = 0; number < matches; number++) {
    const day = new Date(Date.UTC(2020, 0, 1 + Math.floor(number / plays.length)));
    const about = { title: `模拟赛 第${number + 1}局`, playedOn: day.toISOString().slice(0, 10) };
    const sheet = { ...plays[number % plays.length], ...about };
    writeFileSync(join(folder, `${number}.json`), layOut(sheet));
  }
}

/** Each command's peak resident memory, by its name. */
function peaksAt(matches: number, database: string): Record<string, number> {
  const at = (name: string) => join(root, String(matches), name);
  writeSheets(at("sheets"), matches);
  const calls = [
    { call: ["import", at("sheets")], count: "imported" },
    { call: ["export", "--out", at("out")], count: "exported" },
    { call: ["verify"], count: "matches" },
    { call: ["rebuild"], count: "matches" },
    { call: ["backup", at("backup")] },
  ];
  const preload = new URL("peak-memory.mjs", import.meta.url).href;
  const node = [`--max-old-space-size=${heapMegabytes}`, "--import", preload, fupan];
  const env = { ...process.env, DATABASE_URL: database };
  const options = { env, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const peaks = calls.map(({ call, count }) => {
    const start = performance.now();
    const output = execFileSync(process.execPath, [...node, ...call, "--json"], options);
    const seconds = (performance.now() - start) / 1_000;
    const [result, peak] = output.trim().split("\n").slice(-2);
    if (count && JSON.parse(result)[count] !== matches) throw new Error(`${call[0]}: ${result}`);
    console.log(`${call[0]}, ${matches} matches: ${peak} MB, ${seconds.toFixed(1)} s`);
    return [call[0], Number(peak)];
  });
  return Object.fromEntries(peaks);
}

const cluster = await startCluster();
try {
  const small = peaksAt(few, await cluster.newDatabase());
  const large = peaksAt(many, await cluster.newDatabase());
  for (const [name, peak] of Object.entries(large)) {
    const growth = peak / small[name];
    const target = `${name} in at most ${mostGrowth} times the memory (${growth.toFixed(2)})`;
    report(target, growth <= mostGrowth);
  }
} finally {
  await cluster.stop();
  rmSync(root, { recursive: true });
}
