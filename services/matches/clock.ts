import { randomInt } from "node:crypto";
import type { Dice } from "../games/dice.ts";

/** Times are in milliseconds. */
export interface Clock {
  now(): number;
  /** Gives the function that calls the job off. */
  at(time: number, job: () => void): () => void;
}

/** What the rules get from outside. Tests bring their own. */
export interface World {
  readonly clock: Clock;
  readonly dice: Dice;
}

const systemClock: Clock = {
  now: Date.now,
  at(time, job) {
    const timer = setTimeout(job, Math.max(0, time - Date.now()));
    return () => clearTimeout(timer);
  },
};

export const realWorld: World = { clock: systemClock, dice: (sides) => randomInt(sides) };
