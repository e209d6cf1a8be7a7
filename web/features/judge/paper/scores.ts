import type { Seat } from "../../../../services/engine/contract.ts";
import { seatsUpTo } from "../../../../services/engine/contract.ts";
import type { PaperSeat } from "../../../../services/league/match-days/requests.ts";
import {
  type Award,
  awards,
  columns,
  type PointsColumn,
} from "../../../../services/league/points/constants.ts";

/** The points and awards of a paper, as they are typed. */
export interface Scores {
  /** If not, the season's scheme works the points out. */
  readonly written: boolean;
  readonly cells: Readonly<Record<`${Seat} ${PointsColumn}`, string>>;
  readonly awards: Readonly<Partial<Record<Award, Seat>>>;
}

export const blankScores: Scores = { written: false, cells: {}, awards: {} };

/** NaN for what is not a number of points. A Chinese keyboard's digits and marks are understood. */
export function amountIn(cell = ""): number {
  const plain = cell.normalize("NFKC").replace("。", ".").replace(/[−–—]/, "-").trim();
  if (plain === "") return 0;
  return /^[+-]?(\d{1,4}(\.\d{0,3})?|\.\d{1,3})$/.test(plain) ? Number(plain) : Number.NaN;
}

/** A foul costs points, whether or not the paper writes the minus. */
function pointsAt({ cells }: Scores, seat: Seat): Partial<Record<PointsColumn, number>> {
  const amounts = columns.map((column) => {
    const amount = amountIn(cells[`${seat} ${column}`]);
    return [column, column === "foul" ? -Math.abs(amount) : amount] as const;
  });
  return Object.fromEntries(amounts.filter(([, amount]) => amount !== 0));
}

export function totalAt(scores: Scores, seat: Seat): number {
  const thousandths = Object.values(pointsAt(scores, seat)).map((n) => Math.round(n * 1000));
  return thousandths.reduce((sum, each) => sum + each, 0) / 1000;
}

export function paperSeatsOf(scores: Scores, seats: number): PaperSeat[] {
  return seatsUpTo(seats).flatMap((seat) => {
    const won = awards.filter((award) => scores.awards[award] === seat);
    const points = scores.written ? pointsAt(scores, seat) : undefined;
    return points || won.length > 0 ? { seat, points, awards: won } : [];
  });
}
