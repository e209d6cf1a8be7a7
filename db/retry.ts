import { setTimeout as sleep } from "node:timers/promises";
import { ConnectionLost } from "./errors.ts";

/** In milliseconds, before each further try. */
const pauses = [20, 200, 1_000];
/** No further try starts this long after the first, since whoever asked will have given up. */
const patience = 20_000;

/** For work that can tell whether an earlier try, whose answer was lost, has been applied. */
export async function retrying<Result>(work: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + patience;
  for (const pause of pauses) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ConnectionLost) || Date.now() > deadline) throw error;
      await sleep(pause);
    }
  }
  return work();
}
