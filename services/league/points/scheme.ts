import type { Price, Ranking, Scheme } from "../seasons/replies.ts";

export function priced(points: number, most: number | null = null): Price {
  return { points, most };
}

export const byTotal: Ranking = { by: "total", minimum: 0, tieBreaks: ["mvp", "svp", "scapegoat"] };

/** For a season that a results table makes: 5 for a win, and the rest by the judge's hand. */
export const plainScheme: Scheme = {
  prices: { win: priced(5) },
  awards: { mvp: 0, svp: 0, scapegoat: 0 },
  fouls: null,
  ranking: byTotal,
};
