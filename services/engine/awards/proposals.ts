import type { Seat } from "../contract.ts";
import type { Wording } from "../wording.ts";
import { type Appraisal, type Award, type Contest, worthOf } from "./appraisal.ts";

export interface Proposal {
  /** None leaves the award vacant, and several are a tie for the judge to decide. */
  readonly seats: readonly Seat[];
  /** What put the one seat ahead of others with as much merit. */
  readonly tieBreak: Wording | null;
}

function highest(seats: readonly Seat[], score: (seat: Seat) => number): Seat[] {
  const best = Math.max(...seats.map(score));
  return seats.filter((seat) => score(seat) === best);
}

function decide({ seats, tieBreaks }: Contest, score: (seat: Seat) => number): Proposal {
  let left = highest(seats, score);
  if (left.length < 2) return { seats: left, tieBreak: null };
  for (const tieBreak of tieBreaks) {
    left = highest(left, tieBreak.score);
    if (left.length === 1) return { seats: left, tieBreak: tieBreak.name };
  }
  return { seats: left, tieBreak: null };
}

/** MVP and SVP go to the most merit, and the scapegoat has the least of those with a minus. */
export function proposalsOf(
  { merits, contests }: Appraisal,
  barred: readonly Seat[],
): Record<Award, Proposal> {
  function among(award: Award, may: (seat: Seat) => boolean, sign: 1 | -1): Proposal {
    const { seats = [], tieBreaks = [] } = contests[award] ?? {};
    return decide({ seats: seats.filter(may), tieBreaks }, (seat) => sign * worthOf(merits, seat));
  }
  const isFree = (seat: Seat): boolean => !barred.includes(seat);
  const svp = among("svp", isFree, 1);
  const mayBeBlamed = (seat: Seat): boolean => {
    if (svp.seats.length === 1 && svp.seats.includes(seat)) return false;
    return merits.some((merit) => merit.seat === seat && merit.worth < 0);
  };
  return { mvp: among("mvp", isFree, 1), svp, scapegoat: among("scapegoat", mayBeBlamed, -1) };
}
