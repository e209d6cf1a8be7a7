import type { BareResult } from "../../engine/history/result-only.ts";
import { refusal } from "../../engine/refusal.ts";
import { remarkAt } from "./faults.ts";
import type { TableSeat } from "./match.ts";
import { pointsIn } from "./points.ts";
import type { Remark } from "./replies.ts";

const unscored = refusal(
  "winner-unscored",
  "This player won, but the row has no points, so it counts as 0. Were they left out?",
  "这位选手获胜，却没有填积分，按 0 分计。是不是漏填了？",
);

/** A loser's empty cells are the usual way to write nothing. A winner's are sooner a slip. */
export function unscoredWinners(seats: readonly TableSeat[], result: BareResult): Remark[] {
  return seats
    .filter(({ given, line }, index) => given && result.seats[index]?.won && !pointsIn(line))
    .map(({ line }) => remarkAt(line, "total", unscored));
}
