import { refusal } from "../../../engine/refusal.ts";
import type { Wording } from "../../../engine/wording.ts";
import { serverGame } from "../../../games/index.ts";
import type { ColumnHead } from "../heads.ts";
import { remarkAt } from "../read/faults.ts";
import type { SeatLine } from "../read/lines.ts";
import { generalOf, type SpreadsheetMatch } from "../read/match.ts";
import type { Remark } from "../replies.ts";
import type { SeatAddition } from "./additions.ts";
import { hasRole, type MatchPair, type PlayerIds } from "./pairing.ts";

type PairedSeats = Pick<MatchPair, "existing" | "seats">;

function plain(text: string | number | null): Wording {
  return text === null ? { en: "nothing", zh: "空" } : { en: String(text), zh: String(text) };
}

function outcome(won: boolean): Wording {
  return won ? { en: "a win", zh: "胜" } : { en: "a loss", zh: "负" };
}

function differs(line: SeatLine, head: ColumnHead, table: Wording, record: Wording): Remark {
  const en = `The table has ${table.en}, and the recorded match ${record.en}.`;
  const zh = `表格是“${table.zh}”，已有的对局是“${record.zh}”。`;
  return remarkAt(line, head, refusal("disagreement", en, zh));
}

const noSuchSeat = refusal(
  "disagreement",
  "The recorded match has no seat for this player, so this row's points are not added.",
  "已有的对局里没有这位选手的座位，这一行的积分没有计入。",
);

function seatDisagreements(match: SpreadsheetMatch, pair: PairedSeats, idOf: PlayerIds): Remark[] {
  const { roleName } = match.game.results;
  const isSameWinner = pair.existing.winner === match.result.winner;
  return match.seats.flatMap(({ line, player }, index) => {
    const [existing, hand] = [pair.seats[index], match.result.seats[index]];
    if (!existing || !hand) return [remarkAt(line, "player", noSuchSeat)];
    const remarks: Remark[] = [];
    const note = (head: ColumnHead, table: Wording, record: Wording): void => {
      remarks.push(differs(line, head, table, record));
    };
    if (existing.seat !== hand.seat) note("seat", plain(hand.seat), plain(existing.seat));
    if (player && existing.player && existing.player.id !== idOf(player)) {
      note("player", plain(player), plain(existing.player.name));
    }
    if (!hasRole(match, index, existing.role)) {
      note("role", roleName(hand.role), roleName(existing.role));
    }
    const general = generalOf(hand);
    if (general && existing.general && general !== existing.general) {
      const { generalName = plain } = serverGame(match.game.id).formats.spreadsheetNames;
      note("general", generalName(general), generalName(existing.general));
    }
    // Another winner is said once, and not again at every seat.
    if (isSameWinner && existing.won !== hand.won)
      note("outcome", outcome(hand.won), outcome(existing.won));
    return remarks;
  });
}

const amended = refusal(
  "also-in-ledger",
  "A judge has given this seat a foul or an adjustment here, which counts on top of these points. If they include it, withdraw that entry.",
  "法官已在这里给这个座位记过违规或加减分，它会叠加在表格的积分上。如果表格已经算过，请撤销那条记录。",
);

/** The rows whose new points may hold a foul that the ledger holds too. */
export function countedTwice(
  match: SpreadsheetMatch,
  { existing, seats }: MatchPair,
  additions: readonly SeatAddition[],
): Remark[] {
  return additions
    .filter(({ seat, given }) => given && existing.placing?.amendedSeats.includes(seat))
    .flatMap(({ seat }) => match.seats[seats.findIndex((each) => each?.seat === seat)] ?? [])
    .map(({ line }) => remarkAt(line, "total", amended));
}

/** Where the table says otherwise than the match that the club has. */
export function disagreements(
  match: SpreadsheetMatch,
  pair: PairedSeats,
  idOf: PlayerIds,
): Remark[] {
  const { first, playedOn, result, game } = match;
  const { existing } = pair;
  const remarks: Remark[] = [];
  if (existing.playedOn !== playedOn) {
    remarks.push(differs(first, "day", plain(playedOn), plain(existing.playedOn)));
  }
  if (existing.winner !== result.winner) {
    const { sideName } = game.results;
    const head = first.layout.columns.has("winner") ? "winner" : "outcome";
    remarks.push(differs(first, head, sideName(result.winner), sideName(existing.winner)));
  }
  if (existing.seats.length > result.seats.length) {
    const seats = ({ length }: readonly unknown[]): Wording => {
      return { en: `${length} seats`, zh: `${length}人` };
    };
    remarks.push(differs(first, "seat", seats(result.seats), seats(existing.seats)));
  }
  return [...remarks, ...seatDisagreements(match, pair, idOf)];
}
