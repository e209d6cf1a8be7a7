import type { MatchAwards } from "../../../league/awards/replies.ts";
import { type Fields, plain, withheld } from "../listing.ts";
import { seatTotal } from "./points.ts";
import { wording } from "./season.ts";

const state = { choice: plain("seat"), proposal: { seats: true, tieBreak: wording } } as const;

export const matchAwards: Fields<MatchAwards> = {
  sheet: {
    ...plain("status", "day"),
    basis: withheld(""),
    decision: withheld(null),
    place: {
      ...plain("stage", "label", "leftOut"),
      season: plain("id", "name", "competition", "closed"),
    },
    measure: wording,
    merits: { ...plain("seat", "worth", "step", "round"), reason: wording },
    seats: {
      ...seatTotal,
      ...plain("side", "awards", "fouls", "bar"),
      awardPoints: plain("mvp", "svp", "scapegoat"),
    },
    awards: { mvp: state, svp: state, scapegoat: state },
  },
};
