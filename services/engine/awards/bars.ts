import type { Seat } from "../contract.ts";
import { costOf, foulsOf } from "../history/fouls.ts";
import type { MatchRecord } from "../history/record.ts";
import type { Appraisal } from "./appraisal.ts";

export const bars = ["disqualified", "fouls"] as const;
/** Why a seat can be neither MVP nor SVP. */
export type Bar = (typeof bars)[number];

/** Fouls that cost this much in one match are a bar. */
const barringCost = 3;

/** `finedElsewhere` is what the seat's fouls outside the log come to: zero or less. */
export function barOf(
  record: Pick<MatchRecord, "fouls" | "steps">,
  { disqualified }: Pick<Appraisal, "disqualified">,
  { seat, won }: { readonly seat: Seat; readonly won: boolean },
  finedElsewhere = 0,
): Bar | null {
  const fouls = foulsOf(record).filter((foul) => foul.seat === seat);
  if (disqualified.includes(seat) || fouls.some(({ dq }) => dq)) return "disqualified";
  const fined = fouls.reduce((sum, foul) => sum + costOf(foul, won), finedElsewhere);
  return Math.round(fined * 1000) <= -barringCost * 1000 ? "fouls" : null;
}
