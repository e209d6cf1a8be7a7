import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { ExistingMatch } from "../existing-matches.ts";
import { remarkAt } from "../read/faults.ts";
import { isBlank, type SpreadsheetMatch } from "../read/match.ts";
import type { Remark } from "../replies.ts";
import { disagreements } from "./disagreements.ts";
import { isFromTable, type PlayerIds, pairBySeat } from "./pairing.ts";

// What updating from the table would change in the matches that tables made.

export interface MatchUpdate {
  /** To be corrected in its log, until it is as the table says. */
  readonly corrected?: ExistingMatch;
  /** To be voided: a second copy, or one whose seats or season a correction cannot change. */
  readonly voided: readonly ExistingMatch[];
  readonly remarks: readonly Remark[];
}

export const isVoid = refusal(
  "void",
  "The club has this match, but it is void and counts nowhere.",
  "俱乐部里已有这一局，但已作废，不计入积分榜。",
);

function nameOf({ playedOn, title }: ExistingMatch): string {
  return [playedOn, title].filter(Boolean).join(" ");
}

function storedAs(existing: ExistingMatch): Refusal {
  const en = `An earlier table has the same deal and players as “${nameOf(existing)}”. If that is this match, it must not count twice.`;
  const zh = `之前导入的“${nameOf(existing)}”与这一局的身份和选手对得上。如果是同一局，不应计两次。`;
  return refusal("stored-otherwise", en, zh);
}

const emptied = refusal(
  "disagreement",
  "This is empty, and an earlier table filled it.",
  "这里是空的，之前导入的表格里却有内容。",
);

/** An import only adds, so it takes an update to empty a cell. */
function blankCellRemarks({ seats }: SpreadsheetMatch, existing: ExistingMatch): Remark[] {
  return seats.flatMap((seat, index) => {
    const before = existing.seats[index];
    return [
      ...(isBlank(seat, "team") && before?.teamStated
        ? [remarkAt(seat.line, "team", emptied)]
        : []),
      ...(isBlank(seat, "total") && before?.given ? [remarkAt(seat.line, "total", emptied)] : []),
    ];
  });
}

interface Counterparts {
  /** The club's match of this date and number, whoever made it. */
  readonly existing?: ExistingMatch;
  readonly earlier?: ExistingMatch;
  readonly seasonId?: string;
}

/** Null if it would change nothing. */
export function updateOf(
  match: SpreadsheetMatch,
  counterparts: Counterparts,
  idOf: PlayerIds,
): MatchUpdate | null {
  const { existing, earlier, seasonId } = counterparts;
  const { first } = match;
  const moved = earlier ? [remarkAt(first, "day", storedAs(earlier))] : [];
  const copies = existing && earlier ? [earlier] : [];
  const own = existing ?? earlier;
  if (!own || !isFromTable(own)) return earlier ? { voided: copies, remarks: moved } : null;

  const { placing } = own;
  const isElsewhere = placing !== null && seasonId !== placing.seasonId && match.season !== null;
  const differences = [
    ...(own.isVoid ? [remarkAt(first, "label", isVoid)] : []),
    ...disagreements(match, pairBySeat(existing ?? { ...own, playedOn: match.playedOn }), idOf),
    ...blankCellRemarks(match, own),
  ];
  const remarks = [...differences, ...moved];
  if (remarks.length === 0) return null;
  if (existing && differences.length === 0) return { voided: copies, remarks };
  const isCorrectable = own.seats.length === match.seats.length && !isElsewhere;
  return isCorrectable
    ? { corrected: own, voided: copies, remarks }
    : { voided: [own, ...copies], remarks };
}
