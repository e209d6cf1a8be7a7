import type { Dice } from "../../services/engine/dice.ts";

/** The rules have no dice of their own, so a page that runs them brings these. */
export const freshDice: Dice = (sides) => Math.floor(Math.random() * sides);
