import { foldName, nameSchema } from "../../../clubs/names.ts";
import { playerSeatedTwice } from "../../../engine/history/refusals.ts";
import { refusal } from "../../../engine/refusal.ts";
import { textLimits } from "../../../engine/text.ts";
import { unworkedFormula } from "../file/grid.ts";
import type { ColumnHead } from "../heads.ts";
import { isError, parseSeat } from "./cells.ts";
import { badCell, MatchFault } from "./faults.ts";
import type { MatchLines } from "./grouping.ts";
import type { SeatLine } from "./lines.ts";
import { exportedId } from "./natural-key.ts";

const aName = {
  en: `a name of up to ${textLimits.name} characters`,
  zh: `不超过 ${textLimits.name} 个字的名称`,
};

/** Null for an empty cell. */
export function nameIn(line: SeatLine, head: ColumnHead): string | null {
  const name = line.cells[head];
  if (name === undefined) return null;
  const isName = nameSchema.safeParse(name).success && !isError(name) && name !== unworkedFormula;
  if (!isName) throw badCell(line, head, aName);
  return name;
}

function seatTwice(line: SeatLine, seat: number, earlier: SeatLine): MatchFault {
  const en = `Seat ${seat} of this match is in row ${earlier.row} too. If they are two matches, give each its own number.`;
  const zh = `这一局的${seat}号在第${earlier.row}行已经有了。如果是两局，请写上不同的局号。`;
  return new MatchFault(line, "seat", refusal("seat-listed-twice", en, zh));
}

/** From seat 1. With no column of seats, that is the order of the rows. */
export function inSeatOrder(lines: MatchLines): readonly SeatLine[] {
  if (!lines[0].layout.columns.has("seat")) return lines;
  const bySeat = new Map<number, SeatLine>();
  for (const line of lines) {
    const seat = parseSeat(line.cells.seat ?? "");
    if (seat === null) throw badCell(line, "seat", { en: "a seat's number", zh: "座位号" });
    const earlier = bySeat.get(seat);
    if (earlier) throw seatTwice(line, seat, earlier);
    bySeat.set(seat, line);
  }
  return [...bySeat]
    .sort(([one], [other]) => one - other)
    .map(([seat, line], index) => {
      if (seat === index + 1) return line;
      const en = `This match has seat ${seat}, but no row for seat ${index + 1}.`;
      const zh = `这一局有${seat}号，却缺少${index + 1}号的那一行。`;
      throw new MatchFault(line, "seat", refusal("seat-missing", en, zh));
    });
}

/** Only Fupan's own exports may leave a seat unnamed. */
export function playersIn(seats: readonly SeatLine[]): (string | null)[] {
  const seen = new Set<string>();
  return seats.map((line) => {
    const name = nameIn(line, "player");
    if (name === null && !exportedId(line)) throw badCell(line, "player", aName);
    if (name === null) return null;
    const folded = foldName(name);
    if (seen.has(folded)) throw new MatchFault(line, "player", playerSeatedTwice);
    seen.add(folded);
    return name;
  });
}
