import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { commonest, quoted } from "./faults.ts";
import type { MatchLines } from "./grouping.ts";

// A match that has lost its last row has no gap in its seats. Only the other matches can show it.

function boardOf(lines: MatchLines): string | undefined {
  return lines.find(({ cells }) => cells.board)?.cells.board;
}

export interface SeatCountCheck {
  /** Why these rows are surely one too few. */
  fault(lines: MatchLines): Refusal | null;
  /** Why they may be. */
  doubt(lines: MatchLines): Refusal | null;
}

export function seatCountCheck(matches: readonly MatchLines[]): SeatCountCheck {
  const usual = commonest(matches.map(({ length }) => length));
  const byBoard = new Map<string | undefined, number[]>();
  for (const lines of matches) {
    const sizes = byBoard.get(boardOf(lines)) ?? [];
    sizes.push(lines.length);
    byBoard.set(boardOf(lines), sizes);
  }
  const usualOn = new Map([...byBoard].map(([board, sizes]) => [board, commonest(sizes)]));
  return {
    fault(lines) {
      const [board, full] = [boardOf(lines), lines.length + 1];
      if (!board || (usualOn.get(board) !== full && !board.includes(`${full}人`))) return null;
      const en = `This match has ${lines.length} rows, but the board ${quoted(board)} has ${full} seats. Add the last seat, or give this board another name.`;
      const zh = `这一局只有 ${lines.length} 行，而板型${quoted(board)}是 ${full} 人。请补上最后一个座位，或给这个板型换个名字。`;
      return refusal("seat-missing", en, zh);
    },
    doubt({ length }) {
      if (usual !== length + 1) return null;
      const en = `This match has ${length} seats, and most have ${usual}. Is its last row missing?`;
      const zh = `这一局只有 ${length} 人，多数对局是 ${usual} 人。是不是漏了最后一行？`;
      return refusal("seat-short", en, zh);
    },
  };
}
