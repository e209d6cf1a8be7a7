// Loaded into the server under test, so that it can be asked what it has used.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

function memory() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage();
}

process.on("message", (what) => {
  process.send(what === "memory" ? memory() : process.resourceUsage());
});
process.channel?.unref();
