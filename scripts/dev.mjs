// Next serves the pages, and passes /api on to `fupan serve`. Both run from source and watch it.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { cutArt, refresh, root } from "./steps.mjs";

refresh(["packages"]);
cutArt();

const host = "127.0.0.1";
const port = Number(process.env.PORT ?? 3000);
const pagesAddress = `http://${host}:${port}`;
const serverAddress = `http://${host}:${port + 1}`;

/** @type {import("node:child_process").ChildProcess[]} */
const children = [];

function stop() {
  for (const child of children) child.kill();
}

/** @type {(script: string, words: string[], env: object) => import("node:readline").Interface} */
function start(script, words, env) {
  const child = spawn(process.execPath, [join("node_modules", script), ...words], {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  children.push(child);
  child.on("exit", (code) => {
    process.exitCode ||= code ?? 0;
    stop();
  });
  // The links that the server prints should open the pages that reload.
  return createInterface(child.stdout).on("line", (line) => {
    console.log(line.replace(serverAddress, pagesAddress));
  });
}

function startPages() {
  start("next/dist/bin/next", ["dev", "web", "--hostname", host], {
    PORT: port,
    FUPAN_DEV_SERVER: serverAddress,
    NEXT_TELEMETRY_DISABLED: "1",
  });
}

// Whole folders are named, since what only a worker imports would not be watched.
const watch = ["watch", "--clear-screen=false", "--include=services", "--include=db"];
const serve = ["services/cli/main.ts", "serve", ...process.argv.slice(2)];
const serverOutput = start("tsx/dist/cli.mjs", [...watch, ...serve], {
  PORT: port + 1,
  // A half-written migration must not reach the data of `npm start`.
  FUPAN_DATA: process.env.FUPAN_DATA ?? "fupan-dev-data",
  FUPAN_TRUST_PROXY: host,
});
// The server prints its address once it listens. Until then every page would fail.
serverOutput.on("line", (line) => {
  if (children.length === 1 && line.includes(serverAddress)) startPages();
});
process.on("SIGINT", stop).on("SIGTERM", stop);
