import type { Seat } from "../contract.ts";
import { joined, type Wording } from "../wording.ts";

export const awards = ["mvp", "svp", "scapegoat"] as const;
export type Award = (typeof awards)[number];

export function byAward<Value>(make: (award: Award) => Value): Record<Award, Value> {
  return { mvp: make("mvp"), svp: make("svp"), scapegoat: make("scapegoat") };
}

/** Something that a seat did, with what it is worth towards the awards. */
export interface Merit {
  readonly seat: Seat;
  readonly worth: number;
  readonly reason: Wording;
  /** The id of the step at which it happened. */
  readonly step?: string;
  readonly round?: number;
}

export interface TieBreak {
  /** What is said of the seat that it puts first, such as "fewer errors". */
  readonly name: Wording;
  /** The highest gets the award, whichever award it is. */
  score(seat: Seat): number;
}

export interface Contest {
  readonly seats: readonly Seat[];
  readonly tieBreaks: readonly TieBreak[];
}

/** How each seat played, and who is in the running for each award. */
export interface Appraisal {
  /** What merits are counted in. Null if it is the match's own points. */
  readonly measure: Wording | null;
  readonly merits: readonly Merit[];
  readonly disqualified: readonly Seat[];
  /** Null for an award that is not given after such a result. */
  readonly contests: Readonly<Record<Award, Contest | null>>;
}

export function worthOf(merits: readonly Merit[], seat: Seat): number {
  const own = merits.filter((merit) => merit.seat === seat);
  return own.reduce((sum, { worth }) => sum + Math.round(worth * 1000), 0) / 1000;
}

const mostNamed = 3;

/** The weightiest things that speak for a seat's getting an award, in the order of the match. */
export function citationOf(merits: readonly Merit[], seat: Seat, award: Award): Wording | null {
  const sign = award === "scapegoat" ? -1 : 1;
  const own = merits.filter((merit) => merit.seat === seat && merit.worth * sign > 0);
  const weightiest = own.toSorted((one, other) => (other.worth - one.worth) * sign);
  const named = own.filter((merit) => weightiest.indexOf(merit) < mostNamed);
  const reasons = new Map(named.map(({ reason }) => [reason.en, reason]));
  return reasons.size > 0 ? joined([...reasons.values()], { zh: "，", en: "; " }) : null;
}
