import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { layOut } from "../../services/exchange/file/layout.ts";
import { simulatedSeason } from "../../services/games/werewolf/demo.ts";
import { writeSheet } from "../../services/games/werewolf/formats/sheet/write.ts";
import { fupan, report } from "./report.ts";

const [few, many] = [1_000, 10_000];
const targets = { seconds: 30, ratio: 12 };

const root = mkdtempSync(join(tmpdir(), "fupan-bench-"));

/** Playing takes longer than importing, so this many plays go round, each time under a new title. */
const plan = { matches: 500, language: "zh", until: new Date("2026-03-06"), account: "" } as const;
const plays = Array.from(simulatedSeason(plan), writeSheet);

function writeSheets(matches: number): string {
  const folder = join(root, `sheets-${matches}`);
  mkdirSync(folder);
  for (let number = 0; number < matches; number++) {
    const sheet = { ...plays[number % plays.length], title: `模拟赛 第${number + 1}局` };
    writeFileSync(join(folder, `${number}.json`), layOut(sheet));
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

try {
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
