import { seededDice } from "../../../engine/dice.ts";
import type { Beliefs } from "./beliefs.ts";

/** By how many times, at most, the way that a seat comes across changes its odds of being a wolf. */
const mostNoise = 4;

/**
 * Bots hear no speeches, so from one point they would exile the same seats every time. In a playout
 * each seat makes a chance impression on the whole table instead. What is certain stays so.
 */
export function withNoise(beliefs: Beliefs, tableSeed: number | undefined): Beliefs {
  if (tableSeed === undefined) return beliefs;
  return {
    ...beliefs,
    suspicion(seat) {
      const chance = beliefs.suspicion(seat);
      const noise = mostNoise ** (seededDice(tableSeed + seat)(201) / 100 - 1);
      return (chance * noise) / (chance * noise + (1 - chance));
    },
  };
}
