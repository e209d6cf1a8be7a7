/**
 * Where the seats go in a grid three wide, by table size. Seat `a` is the viewer's; play goes on
 * to its right, as at a real table. `x` is the middle.
 */
const plans: Readonly<Record<number, readonly string[]>> = {
  2: [". b .", "x x x", ". a ."],
  3: ["c . b", "x x x", ". a ."],
  4: [". c .", "d x b", ". a ."],
  5: ["d x c", "e x b", ". a ."],
  6: ["e d c", "f x b", ". a ."],
  7: ["e x d", "f x c", "g a b"],
  8: ["f e d", "g x c", "h a b"],
  9: ["f x e", "g x d", "h x c", "i a b"],
  10: ["g f e", "h x d", "i x c", "j a b"],
};

/** A wide display is also a low one, so there the largest tables are four across. */
const widePlans: typeof plans = {
  9: ["g f e d", "h x x c", "i a a b"],
  10: ["g f e d", "h x x c", "i j a b"],
};

export function gridAreas(seats: number, wide = false): string {
  const plan = (wide && widePlans[seats]) || plans[seats] || [];
  return plan.map((row) => `"${row}"`).join(" ");
}

/** The area of the seat that is `steps` after the viewer's. */
export function areaAt(steps: number): string {
  return "abcdefghij".charAt(steps);
}

/** Those in the corners, which a wide table draws in to make a ring. */
export function cornerOf(seats: number, area: string): string | undefined {
  const plan = widePlans[seats] ?? plans[seats] ?? [];
  const rows = { top: plan[0], bottom: plan.at(-1) };
  for (const [edge, row] of Object.entries(rows)) {
    if (row?.startsWith(area)) return `${edge} left`;
    if (row?.endsWith(area)) return `${edge} right`;
  }
  return undefined;
}
