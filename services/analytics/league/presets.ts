import type { Scheme } from "../../clubs/seasons/replies.ts";

/** For a season that a results table makes: 5 for a win, and the rest by the judge's hand. */
export const plainScheme: Scheme = {
  prices: { win: { points: 5, most: null } },
  awards: { mvp: 0, svp: 0, scapegoat: 0 },
  fouls: null,
  ranking: { by: "total", minimum: 0, tieBreaks: ["mvp", "svp", "scapegoat"] },
};
