import { pathToFileURL } from "node:url";
import { command, refresh } from "./steps.mjs";

refresh(["packages", "server", "pages", "viewer"]);

// npm passes a signal only to the shell between us, which dies and would leave the server running.
const parent = process.ppid;
const orphanWatch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(orphanWatch);
  process.kill(process.pid, "SIGTERM");
}, 500).unref();

process.argv.splice(2, 0, "serve");
await import(pathToFileURL(command).href);
