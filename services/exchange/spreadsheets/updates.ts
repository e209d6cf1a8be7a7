import { type Refusal, refusal } from "../../engine/refusal.ts";
import { disagreements } from "./disagreements.ts";
import { remarkAt } from "./faults.ts";
import type { HeldMatch } from "./held.ts";
import type { TableMatch } from "./match.ts";
import { isFromTable, type PlayerIds, pairBySeat } from "./pairing.ts";
import type { Remark } from "./replies.ts";

// What updating from the table would change in the matches that tables made.

export interface Update {
  /** To be corrected in its log, until it is as the table says. */
  readonly corrected?: HeldMatch;
  /** To be voided: a second copy, or one whose seats or season a correction cannot change. */
  readonly voided: readonly HeldMatch[];
  readonly remarks: readonly Remark[];
}

export const isVoid = refusal(
  "void",
  "The club has this match, but it is void and counts nowhere.",
  "俱乐部里已有这一局，但已作废，不计入积分榜。",
);

function nameOf({ playedOn, title }: HeldMatch): string {
  return [playedOn, title].filter(Boolean).join(" ");
}

export function storedAs(held: HeldMatch): Refusal {
  return refusal(
    "stored-otherwise",
    `An earlier table has the same deal and players as “${nameOf(held)}”. If that is this match, it must not count twice.`,
    `之前导入的“${nameOf(held)}”与这一局的身份和选手对得上。如果是同一局，不应计两次。`,
  );
}

const emptied = refusal(
  "disagreement",
  "This is empty, and an earlier table filled it.",
  "这里是空的，之前导入的表格里却有内容。",
);

/** An import only adds, so it takes an update to empty a cell. */
function emptiedCells({ seats }: TableMatch, held: HeldMatch): Remark[] {
  return seats.flatMap(({ line, team, given }, index) => {
    const { places } = line.layout;
    const before = held.seats[index];
    return [
      ...(places.has("team") && !team && before?.teamStated
        ? [remarkAt(line, "team", emptied)]
        : []),
      ...(places.has("total") && !given && before?.given ? [remarkAt(line, "total", emptied)] : []),
    ];
  });
}

export interface Standing {
  /** The club's match of this date and number, whoever made it. */
  readonly held?: HeldMatch;
  readonly earlier?: HeldMatch;
  readonly seasonId?: string;
}

/** Null if it would change nothing. */
export function updateOf(match: TableMatch, standing: Standing, idOf: PlayerIds): Update | null {
  const { held, earlier, seasonId } = standing;
  const { first } = match;
  const moved = earlier ? [remarkAt(first, "day", storedAs(earlier))] : [];
  const copies = held && earlier ? [earlier] : [];
  const own = held ?? earlier;
  if (!own || !isFromTable(own)) return earlier ? { voided: copies, remarks: moved } : null;

  const { placing } = own;
  const isElsewhere = placing !== null && seasonId !== placing.seasonId && match.season !== null;
  const differences = [
    ...(own.isVoid ? [remarkAt(first, "label", isVoid)] : []),
    ...disagreements(match, pairBySeat(held ?? { ...own, playedOn: match.playedOn }), idOf),
    ...emptiedCells(match, own),
  ];
  const remarks = [...differences, ...moved];
  if (remarks.length === 0) return null;
  if (held && differences.length === 0) return { voided: copies, remarks };
  const isCorrectable = own.seats.length === match.seats.length && !isElsewhere;
  return isCorrectable
    ? { corrected: own, voided: copies, remarks }
    : { voided: [own, ...copies], remarks };
}
