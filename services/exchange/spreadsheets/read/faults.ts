import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Wording } from "../../../engine/wording.ts";
import { columnLetter } from "../file/grid.ts";
import type { ColumnHead } from "../heads.ts";
import type { Remark } from "../replies.ts";
import type { SeatLine } from "./lines.ts";

/** Says something of one cell, or of the row if the table has no such column. */
export function remarkAt(
  { layout, row }: SeatLine,
  head: ColumnHead,
  { code, message }: Refusal,
): Remark {
  const { sheet } = layout;
  const place = layout.columns.get(head);
  const column = place ? columnLetter(place.column) : null;
  const written = place?.written.replace(/\s+/g, " ").slice(0, 40);
  const where = {
    en: `${sheet ? `sheet “${sheet}”, ` : ""}row ${row}${place ? `, column ${column} (${written})` : ""}`,
    zh: `${sheet ? `工作表“${sheet}”` : ""}第${row}行${place ? ` ${column}列（${written}）` : ""}`,
  };
  return { row, column, where, code, message };
}

/**
 * Thrown while one match is read. It refuses that match, and no other.
 * It is no Error, whose stack would cost more than reading the match.
 */
export class MatchFault {
  readonly remark: Remark;

  constructor(line: SeatLine, head: ColumnHead, cause: Refusal) {
    this.remark = remarkAt(line, head, cause);
  }
}

export function quoted(text: string): string {
  return `“${[...text].slice(0, 40).join("")}”`;
}

/** `wanted` says what the cell should hold. */
export function badCell(line: SeatLine, head: ColumnHead, wanted: Wording): MatchFault {
  const text = line.cells[head];
  const cause = text
    ? refusal(
        "bad-cell",
        `${quoted(text)} cannot be read. Write ${wanted.en}.`,
        `无法识别${quoted(text)}，应为${wanted.zh}。`,
      )
    : refusal("empty-cell", `This is empty. Write ${wanted.en}.`, `这里是空的，应为${wanted.zh}。`);
  return new MatchFault(line, head, cause);
}

function contradiction(line: SeatLine, other: SeatLine, head: ColumnHead): MatchFault {
  const [here, there] = [line, other].map(({ cells }) => quoted(cells[head] ?? ""));
  const en = `This says ${here}, but row ${other.row} of the same match says ${there}.`;
  const zh = `这里是${here}，同一局的第${other.row}行却是${there}。`;
  return new MatchFault(line, head, refusal("contradiction", en, zh));
}

export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

/** What the rows that say anything agree on. If they do not, the fault lies with the fewer. */
export function agreed<Value>(
  lines: readonly SeatLine[],
  head: ColumnHead,
  read: (line: SeatLine) => Value | undefined,
): Value | undefined {
  const said = lines.map((line) => ({ line, value: read(line) }));
  const saying = said.filter(({ value }) => value !== undefined);
  const usual = commonest(saying.map(({ value }) => value));
  const witness = saying.find(({ value }) => value === usual);
  const odd = saying.find(({ value }) => value !== usual);
  if (odd && witness) throw contradiction(odd.line, witness.line, head);
  return usual;
}
