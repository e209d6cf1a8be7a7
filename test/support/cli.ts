import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { command, steps } from "../../scripts/steps.mjs";

const main = fileURLToPath(new URL("../../services/cli/main.ts", import.meta.url));
const loader = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

/** As built, where the build is fresh: that starts four times as fast as the source. */
const program = steps.server.isStale() ? ["--import", loader, main] : [command];

/** The embedded database lives for seconds here, so optimising its code costs more than it gains. */
const shortLived = process.env.VITEST ? ["--liftoff-only"] : [];

/** Starts `fupan` in English, with no database but the one that `env` names. */
export function startFupan(call: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [...shortLived, ...program, ...call], {
    env: { ...process.env, LC_ALL: "C", DATABASE_URL: "", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code: code as number | null, ...output }));
  return { child, output, ended };
}

export function fupan(call: string[], env: Record<string, string> = {}) {
  return startFupan(call, env).ended;
}

/** What `--json` printed. A last line that a kill cut short is left out. */
export function linesOf(stdout: string) {
  const whole = stdout.split("\n").slice(0, -1);
  return whole.map((line) => JSON.parse(line));
}
