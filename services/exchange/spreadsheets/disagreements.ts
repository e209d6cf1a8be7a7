import { refusal } from "../../engine/refusal.ts";
import type { Wording } from "../../engine/wording.ts";
import { serverGame } from "../../games/index.ts";
import type { SeatAddition } from "./additions.ts";
import { remarkAt } from "./faults.ts";
import type { Head } from "./heads.ts";
import type { Line } from "./lines.ts";
import { generalOf, type TableMatch } from "./match.ts";
import { isSameRole, type Pair, type PlayerIds } from "./pairing.ts";
import type { Remark } from "./replies.ts";

type Beside = Pick<Pair, "held" | "seats">;

function plain(text: string | number | null): Wording {
  return text === null ? { en: "nothing", zh: "空" } : { en: String(text), zh: String(text) };
}

function outcome(won: boolean): Wording {
  return won ? { en: "a win", zh: "胜" } : { en: "a loss", zh: "负" };
}

function differs(line: Line, head: Head, table: Wording, record: Wording): Remark {
  const en = `The table has ${table.en}, and the recorded match ${record.en}.`;
  const zh = `表格是“${table.zh}”，已有的对局是“${record.zh}”。`;
  return remarkAt(line, head, refusal("disagreement", en, zh));
}

const noSuchSeat = refusal(
  "disagreement",
  "The recorded match has no seat for this player, so this row's points are not added.",
  "已有的对局里没有这位选手的座位，这一行的积分没有计入。",
);

function seatDisagreements(match: TableMatch, pair: Beside, idOf: PlayerIds): Remark[] {
  const { roleName } = match.game.results;
  const isSameWinner = pair.held.winner === match.result.winner;
  return match.seats.flatMap(({ line, player }, index) => {
    const [held, hand] = [pair.seats[index], match.result.seats[index]];
    if (!held || !hand) return [remarkAt(line, "player", noSuchSeat)];
    const remarks: Remark[] = [];
    const note = (head: Head, table: Wording, record: Wording): void => {
      remarks.push(differs(line, head, table, record));
    };
    if (held.seat !== hand.seat) note("seat", plain(hand.seat), plain(held.seat));
    if (player && held.player && held.player.id !== idOf(player)) {
      note("player", plain(player), plain(held.player.name));
    }
    if (!isSameRole(match.game.id, held.role, hand.role)) {
      note("role", roleName(hand.role), roleName(held.role));
    }
    const general = generalOf(hand);
    if (general && held.general && general !== held.general) {
      const { generalName = plain } = serverGame(match.game.id).formats.spreadsheetNames;
      note("general", generalName(general), generalName(held.general));
    }
    // Another winner is said once, and not again at every seat.
    if (isSameWinner && held.won !== hand.won)
      note("outcome", outcome(hand.won), outcome(held.won));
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
  match: TableMatch,
  { held, seats }: Pair,
  additions: readonly SeatAddition[],
): Remark[] {
  return additions
    .filter(({ seat, given }) => given && held.placing?.amendedSeats.includes(seat))
    .flatMap(({ seat }) => match.seats[seats.findIndex((each) => each?.seat === seat)] ?? [])
    .map(({ line }) => remarkAt(line, "total", amended));
}

/** Where the table says otherwise than the match that the club has. */
export function disagreements(match: TableMatch, pair: Beside, idOf: PlayerIds): Remark[] {
  const { first, playedOn, result, game } = match;
  const { held } = pair;
  const remarks: Remark[] = [];
  if (held.playedOn !== playedOn) {
    remarks.push(differs(first, "day", plain(playedOn), plain(held.playedOn)));
  }
  if (held.winner !== result.winner) {
    const { sideName } = game.results;
    const head = first.layout.places.has("winner") ? "winner" : "outcome";
    remarks.push(differs(first, head, sideName(result.winner), sideName(held.winner)));
  }
  if (held.seats.length > result.seats.length) {
    const seats = ({ length }: readonly unknown[]): Wording => {
      return { en: `${length} seats`, zh: `${length}人` };
    };
    remarks.push(differs(first, "seat", seats(result.seats), seats(held.seats)));
  }
  return [...remarks, ...seatDisagreements(match, pair, idOf)];
}
