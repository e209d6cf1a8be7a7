import { awards } from "../../league/seasons/replies.ts";
import { namedBy } from "./awards.ts";
import { agreed, MatchFault } from "./faults.ts";
import type { Lines } from "./grouping.ts";
import { tableLimits } from "./limits.ts";
import type { Line } from "./lines.ts";
import { dayOf, namesFor } from "./match.ts";
import { type Occasion, occasionHeads } from "./occasion.ts";
import { outcomeIn, resultIn, roleIn, sideIn } from "./outcome.ts";
import { amountIn, pointsHeads, pointsIn } from "./points.ts";
import type { Remark } from "./replies.ts";
import { inSeatOrder, nameIn, playersIn } from "./seats.ts";

type Check = () => unknown;

function checksOf(lines: Lines, occasions: ReadonlyMap<Line, Occasion>): Check[] {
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
  const ofOccasion = occasionHeads.map((head, index) => {
    return () => agreed(lines, head, (line) => occasions.get(line)?.[index]);
  });
  const result = (): unknown => resultIn(lines[0], inSeatOrder(lines), names);
  return [...ofCells, ...ofOccasion, () => playersIn(lines), result];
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
export function allFaults(
  first: MatchFault,
  lines: Lines,
  occasions: ReadonlyMap<Line, Occasion>,
): Remark[] {
  const found = [first.remark];
  if (lines.length > tableLimits.rowsInMatch) return found;
  for (const check of checksOf(lines, occasions)) {
    for (const fault of faultOf(check)) {
      const isSaid = found.some(({ row, column, code, message }) => {
        const isRepeat = code === "bad-cell" && message.en === fault.message.en;
        return column === fault.column && (row === fault.row || isRepeat);
      });
      if (!isSaid) found.push(fault);
    }
    if (found.length >= tableLimits.faultsInMatch) break;
  }
  return found;
}
