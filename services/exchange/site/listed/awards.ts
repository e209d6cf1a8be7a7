import { byAward } from "../../../engine/awards/appraisal.ts";
import type { MatchAwards } from "../../../league/awards/replies.ts";
import { type Fields, plain, withheld } from "../listing.ts";
import { seatTotal } from "./points.ts";
import { named, wording } from "./season.ts";

export const matchAwards: Fields<MatchAwards> = {
  sheet: {
    ...plain("status", "day"),
    basis: withheld(""),
    decision: withheld(null),
    place: {
      ...plain("stage", "label", "leftOut"),
      season: { ...named, ...plain("competition", "closed") },
    },
    measure: wording,
    merits: { ...plain("seat", "worth", "step", "round"), reason: wording },
    seats: {
      ...seatTotal,
      ...plain("side", "awards", "bar"),
      awardPoints: plain("mvp", "svp", "scapegoat"),
    },
    awards: byAward(() => ({
      choice: plain("seat"),
      proposal: { ...plain("seats"), tieBreak: wording },
    })),
  },
};
