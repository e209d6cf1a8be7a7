// Loaded into the server under test, so that it can be asked what it has used.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { isMainThread } from "node:worker_threads";

function memory() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage();
}

let delays;

/** In milliseconds: the longest that the event loop was held since this was last asked. */
function stall() {
  const longest = delays ? delays.max / 1e6 : 0;
  delays?.disable();
  delays = monitorEventLoopDelay({ resolution: 2 });
  delays.enable();
  return longest;
}

const answers = { memory, stall, usage: process.resourceUsage };
if (isMainThread) {
  process.on("message", (what) => process.send(answers[what]()));
  process.channel?.unref();
}
