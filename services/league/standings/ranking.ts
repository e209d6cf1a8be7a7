import type { TieBreak } from "../points/constants.ts";
import type { Ranking } from "../points/scheme.ts";
import type { Thousandths } from "../points/thousandths.ts";
import type { Subtotal } from "./subtotals.ts";

export interface Total
  extends Pick<Subtotal, "played" | "won" | "points" | "mvp" | "svp" | "scapegoat"> {
  readonly id: string;
  readonly carried: Thousandths;
  readonly penalties: Thousandths;
  /** The best first. Worked out only for a tie that gets so far. */
  bestDays(): readonly Thousandths[];
}

/** Below zero if `one` goes first. */
type Order = (one: Total, other: Total) => number;

function most(figure: "points" | "won" | "mvp" | "svp"): Order {
  return (one, other) => other[figure] - one[figure];
}

/** Fractions are compared by their cross products, so that no rounding makes or breaks a tie. */
function mostPerMatch(figure: "points" | "won"): Order {
  return (one, other) => other[figure] * (one.played || 1) - one[figure] * (other.played || 1);
}

function fewest(figure: "scapegoat" | "played"): Order {
  return (one, other) => one[figure] - other[figure];
}

/** Any day of play beats none. */
function betterDays(one: Total, other: Total): number {
  const [own, others] = [one.bestDays(), other.bestDays()];
  const gaps = own.slice(0, others.length).map((points, place) => (others[place] ?? 0) - points);
  return gaps.find((gap) => gap !== 0) ?? others.length - own.length;
}

const orders: Readonly<Record<Ranking["by"] | TieBreak, Order>> = {
  total: most("points"),
  average: mostPerMatch("points"),
  mvp: most("mvp"),
  svp: most("svp"),
  scapegoat: fewest("scapegoat"),
  bestDay: betterDays,
  won: most("won"),
  winRate: mostPerMatch("won"),
  played: fewest("played"),
};

/** Those whom nothing parts share a rank, and keep the order in which they are given. */
export function ranked<Row extends Total>(
  rows: readonly Row[],
  { by, minimum, tieBreaks }: Ranking,
): (Row & { readonly rank: number | null })[] {
  const order: Order = (one, other) => {
    return [by, ...tieBreaks].reduce((found, name) => found || orders[name](one, other), 0);
  };
  const least = by === "average" ? Math.max(minimum, 1) : minimum;
  const sorted = rows.toSorted(order);
  const qualified = sorted.filter(({ played }) => played >= least);
  let rank = 0;
  return [
    ...qualified.map((row, index) => {
      const above = qualified[index - 1];
      if (!above || order(above, row) !== 0) rank = index + 1;
      return { ...row, rank };
    }),
    ...sorted.filter(({ played }) => played < least).map((row) => ({ ...row, rank: null })),
  ];
}
