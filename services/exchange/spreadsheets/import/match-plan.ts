import { playerSeatedTwice } from "../../../engine/history/refusals.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { seasonClosed } from "../../../league/refusals.ts";
import type { ExistingMatch } from "../existing-matches.ts";
import type { ColumnHead } from "../heads.ts";
import { remarkAt } from "../read/faults.ts";
import type { SpreadsheetMatch } from "../read/match.ts";
import type { MatchEntry } from "../read/read.ts";
import type { ImportFate, Remark } from "../replies.ts";
import { isPlaced, type SeatAddition, seatAdditions } from "./additions.ts";
import { countedTwice, disagreements } from "./disagreements.ts";
import { isFromTable, isOtherTable, type MatchPair, type PlayerIds } from "./pairing.ts";
import type { TargetSeason } from "./target-seasons.ts";
import { isVoid, type MatchUpdate, updateOf } from "./updates.ts";

/** What an import will do with one match's rows. */
export interface MatchPlan extends MatchEntry {
  readonly fate: ImportFate;
  /** The match's, once the club has it. */
  readonly id?: string;
  readonly existing?: ExistingMatch;
  readonly target?: TargetSeason;
  readonly additions: readonly SeatAddition[];
  /** What updating from the table would do. It is carried out only if it is `updating`. */
  readonly update?: MatchUpdate;
  readonly updating?: true;
}

const otherTable = refusal(
  "number-taken",
  "An earlier table gave this date and number to a match of other players. If they are two matches, tell them apart by a number, a room or a group. If that one is wrong, void it.",
  "之前导入的表格里，同一天同一局号是另一桌选手。如果是两局，请用局号、房间或分组区分；如果之前那局有误，请先作废它。",
);

function inOtherSeason(season: string): Refusal {
  const en = `The club has this match in the season “${season}”, so these points are not added.`;
  return refusal("other-season", en, `这一局已经在赛季“${season}”里，表格的积分没有计入。`);
}

/** Two names may be one player's. */
function seatedTwice({ seats }: SpreadsheetMatch, idOf: PlayerIds): Remark | undefined {
  const ids = seats.map(({ player }) => idOf(player));
  const again = seats.find((_, index) => ids[index] && ids.indexOf(ids[index]) < index);
  return again && remarkAt(again.line, "player", playerSeatedTwice);
}

/** What an import does with no update. */
function plainPlan(
  entry: MatchEntry,
  match: SpreadsheetMatch,
  pair: MatchPair | undefined,
  target: TargetSeason | undefined,
  idOf: PlayerIds,
): MatchPlan {
  const refused = (remark: Remark): MatchPlan => {
    return { ...entry, fate: "refused", remarks: [remark], additions: [] };
  };
  const about = (head: ColumnHead, cause: Refusal): Remark => remarkAt(entry.first, head, cause);
  const twice = seatedTwice(match, idOf);
  if (twice) return refused(twice);
  if (pair && isOtherTable(pair)) return refused(about("label", otherTable));

  const existing = pair?.existing;
  const voided = existing?.isVoid ? [about("label", isVoid)] : [];
  const remarks = pair ? [...voided, ...disagreements(match, pair, idOf)] : entry.remarks;
  const skipped: MatchPlan = {
    ...entry,
    fate: "skipped",
    id: existing?.id,
    existing,
    remarks,
    additions: [],
  };
  if (existing && !target) return skipped;
  if (existing?.placing && existing.placing.seasonId !== target?.found?.id) {
    const elsewhere = about("season", inOtherSeason(existing.placing.season));
    return { ...skipped, remarks: [...remarks, elsewhere] };
  }
  const additions = seatAdditions(match, pair);
  if (existing && additions.length === 0 && isPlaced(match, existing.placing))
    return { ...skipped, target };
  if (target?.found?.closed) return refused(about("season", seasonClosed().refusal));
  if (!pair) return { ...skipped, fate: "stored", target, additions };
  const all = [...remarks, ...match.unscored, ...countedTwice(match, pair, additions)];
  return { ...skipped, fate: "scored", remarks: all, target, additions };
}

interface PlanContext {
  readonly pair?: MatchPair;
  /** What an earlier table made of it, under another date or number. */
  readonly earlier?: ExistingMatch;
  readonly target?: TargetSeason;
  /** Whether the update was asked for. */
  readonly wanted?: boolean;
  /** Whether the club has others of the table's matches, which shows that it is a mended copy. */
  readonly isMended: boolean;
}

/** The remarks that an update makes for itself. */
const compared = ["disagreement", "void"];

/** The plan for a match that an update would change. `plain` is what an import alone would do. */
function withUpdate(
  plain: MatchPlan,
  match: SpreadsheetMatch,
  update: MatchUpdate,
  context: PlanContext,
): MatchPlan {
  const { corrected, voided, remarks } = update;
  const { target, wanted, isMended } = context;
  const touched = [corrected, ...voided];
  if (target?.found?.closed || touched.some((existing) => existing?.placing?.closed)) {
    return {
      ...plain,
      remarks: [...remarks, remarkAt(plain.first, "season", seasonClosed().refusal)],
    };
  }
  const isKept = !corrected && plain.existing && !voided.includes(plain.existing);
  const said = [
    ...remarks,
    ...plain.remarks.filter(({ code }) => isKept || !compared.includes(code)),
  ];
  if (!wanted) {
    // Points alone would leave the match half mended. One that is only like another is stored.
    const waits = !isKept && (plain.existing !== undefined || isMended);
    const existing = plain.existing ?? corrected ?? voided[0];
    const waiting = { fate: "skipped", id: existing?.id, existing, additions: [] } as const;
    return { ...plain, ...(waits && waiting), remarks: said, update };
  }
  const updating = { ...plain, remarks: said, update, updating: true, target } as const;
  if (isKept) return { ...updating, fate: "scored" };
  const additions = seatAdditions(match);
  return {
    ...updating,
    fate: corrected ? "scored" : "stored",
    id: corrected?.id,
    existing: corrected,
    additions,
  };
}

export function planMatch(
  entry: MatchEntry,
  match: SpreadsheetMatch,
  context: PlanContext,
  idOf: PlayerIds,
): MatchPlan {
  const { pair, earlier, target } = context;
  // A void match of other players only stands in the way of its number.
  if (pair && isFromTable(pair.existing) && pair.existing.isVoid && isOtherTable(pair)) {
    const anew = plainPlan(entry, match, undefined, target, idOf);
    const update = { voided: [pair.existing], remarks: [] };
    return anew.fate === "stored" ? { ...anew, update, updating: true } : anew;
  }
  const plain = plainPlan(entry, match, pair, target, idOf);
  const counterparts = { existing: pair?.existing, earlier, seasonId: target?.found?.id };
  const update = plain.fate === "refused" ? null : updateOf(match, counterparts, idOf);
  return update ? withUpdate(plain, match, update, context) : plain;
}
