import { type Dice, seededDice } from "../../../engine/dice.ts";

/** Dice that fall the same for all who start from the same numbers, so that they agree unheard. */
export function sharedDice(numbers: readonly number[]): Dice {
  return seededDice(numbers.reduce((hash, number) => Math.imul(hash ^ number, 16_777_619), 1));
}
