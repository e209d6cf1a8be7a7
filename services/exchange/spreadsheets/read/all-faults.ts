import { awards } from "../../../league/points/constants.ts";
import { spreadsheetLimits } from "../limits.ts";
import type { Remark } from "../replies.ts";
import { namedBy } from "./awards.ts";
import { agreed, MatchFault } from "./faults.ts";
import type { MatchLines } from "./grouping.ts";
import { dayOf, namesFor } from "./match.ts";
import { keyHeads } from "./natural-key.ts";
import { outcomeIn, roleIn, sideIn } from "./outcome.ts";
import { amountIn, pointsHeads, pointsIn } from "./points.ts";
import { resultIn } from "./result.ts";
import { inSeatOrder, nameIn, playersIn } from "./seats.ts";

type Check = () => unknown;

function checksOf(lines: MatchLines): Check[] {
  const names = namesFor(lines);
  const ofCells = lines.flatMap((line): Check[] => [
    () => dayOf(line),
    () => nameIn(line, "team"),
    () => playersIn([line]),
    () => roleIn(line, names),
    () => sideIn(line, "side", names),
    () => outcomeIn(line),
    () => sideIn(line, "winner", names),
    ...[...pointsHeads, "total" as const].map((head) => () => amountIn(line, head)),
    () => pointsIn(line),
    ...awards.map((award) => () => namedBy(line, award, lines)),
  ]);
  const ofKey = keyHeads.map((head, index) => {
    return () => agreed(lines, head, (line) => line.key[index]);
  });
  const result = (): unknown => resultIn(lines[0], inSeatOrder(lines), names);
  return [...ofCells, ...ofKey, () => playersIn(lines), result];
}

function faultOf(check: Check): Remark[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof MatchFault) return [error.remark];
    throw error;
  }
}

/** The fault that stopped a match's reading, and its others: one to a cell, and none said twice. */
export function allFaults(first: MatchFault, lines: MatchLines): Remark[] {
  const found = [first.remark];
  if (lines.length > spreadsheetLimits.rowsInMatch) return found;
  for (const check of checksOf(lines)) {
    for (const fault of faultOf(check)) {
      const isSaid = found.some(({ row, column, code, message }) => {
        const isRepeat = code === "bad-cell" && message.en === fault.message.en;
        return column === fault.column && (row === fault.row || isRepeat);
      });
      if (!isSaid) found.push(fault);
    }
    if (found.length >= spreadsheetLimits.faultsInMatch) break;
  }
  return found;
}
