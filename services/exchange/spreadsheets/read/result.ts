import {
  type BareResult,
  completeResult,
  type GivenSeat,
  isResultFault,
  type ResultFault,
} from "../../../engine/history/result-only.ts";
import { refusal } from "../../../engine/refusal.ts";
import type { SpreadsheetNames } from "../../game-formats.ts";
import type { ColumnHead } from "../heads.ts";
import { MatchFault } from "./faults.ts";
import type { SeatLine } from "./lines.ts";
import { seatIn, sided, winnerOf, writtenRoles } from "./outcome.ts";

const headAtFault: Record<ResultFault["field"], ColumnHead> = {
  role: "role",
  side: "side",
  group: "side",
  general: "general",
  won: "outcome",
  winner: "winner",
  seats: "role",
};

const noWinner = refusal(
  "no-winner",
  "No row of this match says who won.",
  "这一局没有写明哪一方获胜。",
);

function judge(
  lines: readonly SeatLine[],
  given: readonly GivenSeat[],
  names: SpreadsheetNames,
): BareResult | ResultFault {
  const winner = winnerOf(lines, given, names);
  if (!winner) return { field: "winner", refusal: noWinner };
  const seats = given.map((seat) => sided(seat, winner, names));
  const settled = names.settleSides?.(seats, winner, writtenRoles(lines)) ?? seats;
  return completeResult(names.game.results, { winner, seats: settled });
}

/** Where a role does not fit its row, the name may be that of the club's own role. */
function judgeWithFormerRoles(
  lines: readonly SeatLine[],
  given: readonly GivenSeat[],
  names: SpreadsheetNames,
): BareResult | ResultFault {
  const judged = judge(lines, given, names);
  if (!isResultFault(judged)) return judged;
  const former = given.map((seat, index) => {
    const role = names.formerRole?.(lines[index]?.cells.role ?? "") ?? seat.role;
    return role === seat.role ? seat : { ...seat, role };
  });
  const place = (judged.seat ?? 0) - 1;
  const own = former[place];
  if (own && own !== given[place]) {
    const again = judgeWithFormerRoles(lines, given.with(place, own), names);
    return isResultFault(again) && again.seat === judged.seat ? judged : again;
  }
  const asBefore = judge(lines, former, names);
  return isResultFault(asBefore) ? judged : asBefore;
}

/** `lines` are in the order of the seats. */
export function resultIn(
  first: SeatLine,
  lines: readonly SeatLine[],
  names: SpreadsheetNames,
): BareResult {
  const given = lines.map((line) => seatIn(line, names));
  const result = judgeWithFormerRoles(lines, given, names);
  if (!isResultFault(result)) return result;
  const line = lines[(result.seat ?? 0) - 1] ?? first;
  const lacksColumn = result.refusal === noWinner && !first.layout.columns.has("winner");
  throw new MatchFault(line, lacksColumn ? "outcome" : headAtFault[result.field], result.refusal);
}
