import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { layOut } from "../../services/records/file/layout.ts";
import { writeSheet } from "../../services/records/sheet/write.ts";
import { simulatedSeason } from "../../services/records/simulation/season.ts";

const [few, many] = [1_000, 10_000];
const targets = { seconds: 30, ratio: 12 };

const fupan = fileURLToPath(new URL("../../dist/services/cli/main.js", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "fupan-bench-"));

/** A folder of sheets, each a different match. */
function writeSheets(matches: number): string {
  const folder = join(root, `sheets-${matches}`);
  mkdirSync(folder);
  const plan = { matches, language: "zh", until: new Date("2026-03-06"), account: "" } as const;
  let number = 0;
  for (const match of simulatedSeason(plan)) {
    writeFileSync(join(folder, `${++number}.json`), layOut(writeSheet(match)));
  }
  return folder;
}

/** The whole command, from its start to its exit, on an embedded database that it must create. */
function secondsToImport(matches: number): number {
  const call = [
    fupan,
    "import",
    writeSheets(matches),
    "--json",
    "--data",
    join(root, `data-${matches}`),
  ];
  const env = { ...process.env, DATABASE_URL: "" };
  const start = performance.now();
  const output = execFileSync(process.execPath, call, {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  const seconds = (performance.now() - start) / 1000;
  const { imported } = JSON.parse(output.trim().split("\n").at(-1) ?? "");
  if (imported !== matches) throw new Error(`Only ${imported} of ${matches} sheets were stored.`);
  console.log(
    `${matches} sheets: ${seconds.toFixed(1)} s, ${Math.round(matches / seconds)} a second`,
  );
  return seconds;
}

function report(target: string, met: boolean): void {
  console.log(`${met ? "met" : "MISSED"}: ${target}`);
  if (!met) process.exitCode = 1;
}

try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  const seconds = secondsToImport(few);
  const ratio = secondsToImport(many) / seconds;
  report(`${few} sheets in under ${targets.seconds} s`, seconds < targets.seconds);
  report(
    `${many} in at most ${targets.ratio} times as long (${ratio.toFixed(1)})`,
    ratio <= targets.ratio,
  );
} finally {
  rmSync(root, { recursive: true });
}
