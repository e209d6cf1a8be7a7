import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededDice } from "../../services/engine/dice.ts";
import { writeSpreadsheet } from "../../services/exchange/spreadsheets/file/write.ts";
import { longSeason } from "../support/spreadsheets.ts";
import { fupan, report } from "./report.ts";

const matches = Number(process.env.FUPAN_BENCH_MATCHES ?? 2_000);
const [players, targetSeconds] = [200, 30];
const [heads = [], ...rows] = longSeason(matches, players, seededDice(1));
const root = mkdtempSync(join(tmpdir(), "fupan-bench-"));

/** The whole command, from its start to its exit. */
function secondsToImport(file: string, count: "imported" | "skipped"): number {
  const call = [fupan, "import", file, "--json", "--data", `${file}-data`];
  const options = {
    env: { ...process.env, DATABASE_URL: "" },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  } as const;
  const start = performance.now();
  const output = execFileSync(process.execPath, call, options);
  const seconds = (performance.now() - start) / 1000;
  const counts = JSON.parse(output.trim().split("\n").at(-1) ?? "");
  if (counts[count] !== matches || counts.scored)
    throw new Error(`Wrong counts: ${JSON.stringify(counts)}`);
  return seconds;
}

try {
  for (const format of ["csv", "xlsx"] as const) {
    const file = join(root, `season.${format}`);
    writeFileSync(file, await writeSpreadsheet({ name: "模拟赛季", heads, rows }, format));
    const seconds = secondsToImport(file, "imported");
    const figure = `${rows.length} rows of ${format} in under ${targetSeconds} s (${seconds.toFixed(1)})`;
    report(figure, seconds < targetSeconds);
    if (format === "csv")
      console.log(`the same again: ${secondsToImport(file, "skipped").toFixed(1)} s`);
  }
} finally {
  rmSync(root, { recursive: true });
}
