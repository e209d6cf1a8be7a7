import { execFileSync } from "node:child_process";
import { fupan, report } from "../report.ts";

const matches = 2000;
const call = `simulate sanguosha --players 8 --matches ${matches}`.split(" ");
const preload = new URL("cpu-time.mjs", import.meta.url).href;
const output = execFileSync(process.execPath, ["--import", preload, fupan, ...call]);
const [tally, cpuSeconds] = String(output)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

// By CPU time, so that helper threads count against it and other processes do not.
const rate = tally.finished / cpuSeconds;
console.log(JSON.stringify(tally));
console.log(`${cpuSeconds.toFixed(1)} s of CPU time: ${rate.toFixed(1)} matches a second`);
report("every match ends", tally.finished === matches);
report("at least 30 eight-player bot matches a second on one core", rate >= 30);
