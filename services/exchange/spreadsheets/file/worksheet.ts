import { spreadsheetLimits } from "../limits.ts";
import { clipped, type GridRow, type SizeBudget, unworkedFormula } from "./grid.ts";
import { type Attribute, visitXml, type XmlVisitor } from "./xml.ts";

// Read here, since the libraries give an error such as #REF! as an empty cell, and drop merges.

type Cells = (string | undefined)[];

/** Gathers the text of a cell or a shared string, less the reading aids above its characters. */
class TextCollector implements XmlVisitor {
  private gathered = "";
  private within = false;
  private aside = false;

  open(tag: string): void {
    this.within = tag === "t" || tag === "v";
    if (tag === "rPh") this.aside = true;
  }

  close(tag: string): void {
    this.within = false;
    if (tag === "rPh") this.aside = false;
  }

  text(text: string): void {
    if (this.within && !this.aside) this.gathered = clipped(this.gathered + text);
  }

  take(): string {
    const { gathered } = this;
    this.gathered = "";
    return gathered.replace(/_x([\da-f]{4})_/gi, (_, code: string) => {
      return String.fromCharCode(Number.parseInt(code, 16));
    });
  }
}

export function readSharedStrings(xml: Buffer, budget: SizeBudget): string[] {
  const strings: string[] = [];
  const collector = new TextCollector();
  visitXml(xml, {
    open: (tag) => collector.open(tag),
    text: (text) => collector.text(text),
    close(tag) {
      collector.close(tag);
      if (tag !== "si") return;
      budget.takeCells(1);
      strings.push(collector.take());
    },
  });
  return strings;
}

/** `C7` is column 2 of row 7. */
function addressOf(reference = ""): { column: number; row: number } | null {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  if (!letters) return null;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: column - 1, row: Number(digits) };
}

class Worksheet implements XmlVisitor {
  readonly rows = new Map<number, Cells>();
  private readonly collector = new TextCollector();
  private row = 0;
  private cell = { column: -1, type: "n", hasFormula: false };

  constructor(
    private readonly strings: readonly string[],
    private readonly budget: SizeBudget,
  ) {}

  open(tag: string, attribute: Attribute): void {
    this.collector.open(tag);
    if (tag === "f") this.cell.hasFormula = true;
    if (tag === "mergeCell") this.merge(attribute("ref") ?? "");
    if (tag === "row") {
      this.row = Math.trunc(Number(attribute("r"))) || this.row + 1;
      this.cell.column = -1;
    }
    if (tag === "c") {
      const column = addressOf(attribute("r"))?.column ?? this.cell.column + 1;
      this.cell = { column, type: attribute("t") ?? "n", hasFormula: false };
    }
  }

  text(text: string): void {
    this.collector.text(text);
  }

  close(tag: string): void {
    this.collector.close(tag);
    if (tag !== "c") return;
    const value = this.valueOf(this.collector.take());
    if (value === "" || this.cell.column >= spreadsheetLimits.columns) return;
    if (!this.rows.has(this.row)) this.budget.takeRow();
    this.budget.takeCells(1);
    const cells = this.rows.get(this.row) ?? [];
    cells[this.cell.column] = value;
    this.rows.set(this.row, cells);
  }

  private valueOf(written: string): string {
    const { type, hasFormula } = this.cell;
    if (written === "") return hasFormula && type !== "str" ? unworkedFormula : "";
    if (type === "s") return this.strings[Number(written)] ?? "#REF!";
    if (type === "b") return written === "1" ? "TRUE" : "FALSE";
    return written;
  }

  /** A cell merged downwards holds for each of its rows. Merges are listed after the cells. */
  private merge(range: string): void {
    const [top, bottom] = range.split(":").map((corner) => addressOf(corner));
    const value = top && this.rows.get(top.row)?.[top.column];
    if (!top || !bottom || !value) return;
    const last = Math.min(bottom.row, this.row);
    this.budget.takeCells(Math.max(0, last - top.row));
    for (let row = top.row + 1; row <= last; row++) {
      const cells = this.rows.get(row);
      if (cells) cells[top.column] = value;
    }
  }
}

export function readWorksheet(
  xml: Buffer,
  strings: readonly string[],
  budget: SizeBudget,
): GridRow[] {
  const sheet = new Worksheet(strings, budget);
  visitXml(xml, sheet);
  return [...sheet.rows].map(([number, cells]) => ({ number, cells }));
}
