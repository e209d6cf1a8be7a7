import { seededDice } from "../../../engine/dice.ts";
import type { Reading } from "./reading.ts";

/** By how many times, at most, the way that a seat comes across changes its odds of being a wolf. */
const mostSway = 4;

/**
 * Bots hear no speeches, so from one point they would exile the same seats every time. In a playout
 * each seat makes a chance impression on the whole table instead. What is certain stays so.
 */
export function swayed(reading: Reading, tableSeed: number | undefined): Reading {
  if (tableSeed === undefined) return reading;
  return {
    ...reading,
    suspicion(seat) {
      const chance = reading.suspicion(seat);
      const sway = mostSway ** (seededDice(tableSeed + seat)(201) / 100 - 1);
      return (chance * sway) / (chance * sway + (1 - chance));
    },
  };
}
