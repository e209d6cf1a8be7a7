import { playerSeatedTwice } from "../../engine/history/refusals.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { seasonClosed } from "../../league/refusals.ts";
import { isPlaced, type SeatAddition, seatAdditions } from "./additions.ts";
import type { Destination } from "./destinations.ts";
import { countedTwice, disagreements } from "./disagreements.ts";
import { remarkAt } from "./faults.ts";
import type { Head } from "./heads.ts";
import type { HeldMatch } from "./held.ts";
import type { TableMatch } from "./match.ts";
import { isFromTable, isOtherTable, type Pair, type PlayerIds } from "./pairing.ts";
import type { Entry } from "./read.ts";
import type { Fate, Remark } from "./replies.ts";
import { isVoid, type Update, updateOf } from "./updates.ts";

/** What an import will do with one match's rows. */
export interface Intent extends Entry {
  readonly fate: Fate;
  /** The match's, once the club has it. */
  readonly id?: string;
  readonly held?: HeldMatch;
  readonly destination?: Destination;
  readonly additions: readonly SeatAddition[];
  /** What updating from the table would do. It is carried out only if it is `updating`. */
  readonly update?: Update;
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
function seatedTwice({ seats }: TableMatch, idOf: PlayerIds): Remark | undefined {
  const ids = seats.map(({ player }) => idOf(player));
  const again = seats.find((_, index) => ids[index] && ids.indexOf(ids[index]) < index);
  return again && remarkAt(again.line, "player", playerSeatedTwice);
}

/** What an import does with no update. */
function plainIntent(
  entry: Entry,
  match: TableMatch,
  pair: Pair | undefined,
  destination: Destination | undefined,
  idOf: PlayerIds,
): Intent {
  const refused = (remark: Remark): Intent => {
    return { ...entry, fate: "refused", remarks: [remark], additions: [] };
  };
  const about = (head: Head, cause: Refusal): Remark => remarkAt(entry.first, head, cause);
  const twice = seatedTwice(match, idOf);
  if (twice) return refused(twice);
  if (pair && isOtherTable(pair)) return refused(about("label", otherTable));

  const held = pair?.held;
  const voided = held?.isVoid ? [about("label", isVoid)] : [];
  const remarks = pair ? [...voided, ...disagreements(match, pair, idOf)] : entry.remarks;
  const skipped: Intent = { ...entry, fate: "skipped", id: held?.id, held, remarks, additions: [] };
  if (held && !destination) return skipped;
  if (held?.placing && held.placing.seasonId !== destination?.found?.id) {
    const elsewhere = about("season", inOtherSeason(held.placing.season));
    return { ...skipped, remarks: [...remarks, elsewhere] };
  }
  const additions = seatAdditions(match, pair);
  if (held && additions.length === 0 && isPlaced(match, held.placing))
    return { ...skipped, destination };
  if (destination?.found?.closed) return refused(about("season", seasonClosed().refusal));
  if (!pair) return { ...skipped, fate: "stored", destination, additions };
  const all = [...remarks, ...match.unscored, ...countedTwice(match, pair, additions)];
  return { ...skipped, fate: "scored", remarks: all, destination, additions };
}

export interface Situation {
  readonly pair?: Pair;
  /** What an earlier table made of it, under another date or number. */
  readonly earlier?: HeldMatch;
  readonly destination?: Destination;
  /** Whether the update was asked for. */
  readonly wanted?: boolean;
  /** Whether the club has others of the table's matches, which shows that it is a mended copy. */
  readonly isMended: boolean;
}

/** The remarks that an update makes for itself. */
const compared = ["disagreement", "void"];

/** The intent for a match that an update would change. `plain` is what an import alone would do. */
function withUpdate(
  plain: Intent,
  match: TableMatch,
  update: Update,
  situation: Situation,
): Intent {
  const { corrected, voided, remarks } = update;
  const { destination, wanted, isMended } = situation;
  const touched = [corrected, ...voided];
  if (destination?.found?.closed || touched.some((held) => held?.placing?.closed)) {
    return {
      ...plain,
      remarks: [...remarks, remarkAt(plain.first, "season", seasonClosed().refusal)],
    };
  }
  const isKept = !corrected && plain.held && !voided.includes(plain.held);
  const said = [
    ...remarks,
    ...plain.remarks.filter(({ code }) => isKept || !compared.includes(code)),
  ];
  if (!wanted) {
    // Points alone would leave the match half mended. One that is only like another is stored.
    const waits = !isKept && (plain.held !== undefined || isMended);
    const held = plain.held ?? corrected ?? voided[0];
    const waiting = { fate: "skipped", id: held?.id, held, additions: [] } as const;
    return { ...plain, ...(waits && waiting), remarks: said, update };
  }
  const updating = { ...plain, remarks: said, update, updating: true, destination } as const;
  if (isKept) return { ...updating, fate: "scored" };
  const additions = seatAdditions(match);
  return {
    ...updating,
    fate: corrected ? "scored" : "stored",
    id: corrected?.id,
    held: corrected,
    additions,
  };
}

export function intentOf(
  entry: Entry,
  match: TableMatch,
  situation: Situation,
  idOf: PlayerIds,
): Intent {
  const { pair, earlier, destination } = situation;
  // A void match of other players only stands in the way of its number.
  if (pair && isFromTable(pair.held) && pair.held.isVoid && isOtherTable(pair)) {
    const anew = plainIntent(entry, match, undefined, destination, idOf);
    const update = { voided: [pair.held], remarks: [] };
    return anew.fate === "stored" ? { ...anew, update, updating: true } : anew;
  }
  const plain = plainIntent(entry, match, pair, destination, idOf);
  const standing = { held: pair?.held, earlier, seasonId: destination?.found?.id };
  const update = plain.fate === "refused" ? null : updateOf(match, standing, idOf);
  return update ? withUpdate(plain, match, update, situation) : plain;
}
