/** Gives a whole number from 0 up to, but not including, `sides`. */
export type Dice = (sides: number) => number;

/** Repeatable dice (mulberry32), for simulations and tests. Too guessable for a real deal. */
export function seededDice(seed: number): Dice {
  let state = seed >>> 0;
  return (sides) => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    const fraction = ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
    return Math.floor(fraction * sides);
  };
}

export function drawOne<Item>(items: readonly Item[], dice: Dice): Item | undefined {
  return items.length === 0 ? undefined : items[dice(items.length)];
}

export function shuffle<Item>(items: readonly Item[], dice: Dice): Item[] {
  const left = [...items];
  const shuffled: Item[] = [];
  while (left.length > 0) shuffled.push(...left.splice(dice(left.length), 1));
  return shuffled;
}
