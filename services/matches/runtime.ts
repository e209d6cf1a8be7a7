import { randomInt } from "node:crypto";
import type { Dice } from "../engine/dice.ts";

/** Times are in milliseconds. */
export interface Clock {
  now(): number;
  /** Gives the function that calls the job off. */
  at(time: number, job: () => void): () => void;
}

/** What the rules get from outside. Tests bring their own. */
export interface Runtime {
  readonly clock: Clock;
  readonly dice: Dice;
  /** A longer gap between a server's beats is an outage. Left out for a clock that is made to jump. */
  readonly outageAfter?: number;
}

const systemClock: Clock = {
  now: Date.now,
  at(time, job) {
    let afterInput: NodeJS.Immediate | undefined;
    // After a stall, timers come first. What was sent in time must be read before a clock runs out.
    const due = (): void => {
      afterInput = setImmediate(job);
    };
    const timer = setTimeout(due, Math.max(0, time - Date.now()));
    return () => {
      clearTimeout(timer);
      clearImmediate(afterInput);
    };
  },
};

export const systemRuntime: Runtime = {
  clock: systemClock,
  dice: (sides) => randomInt(sides),
  outageAfter: 1_500,
};
