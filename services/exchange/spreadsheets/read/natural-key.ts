import { foldName } from "../../../clubs/names.ts";
import { textLimits } from "../../../engine/text.ts";
import type { ColumnHead } from "../heads.ts";
import { parseNumber } from "./cells.ts";
import type { SeatLine } from "./lines.ts";

/** The columns that tell one match from another. Stored fingerprints rest on this order. */
export const keyHeads = [
  "competition",
  "season",
  "stage",
  "day",
  "group",
  "round",
  "table",
  "label",
  "id",
  "room",
] as const satisfies readonly ColumnHead[];

type KeyHead = (typeof keyHeads)[number];

export function foldLabel(text: string): string {
  const folded = foldName(text).replaceAll(" ", "");
  const number = parseNumber(folded.replace(/^第|[局场轮桌号]$/g, ""));
  return Number.isSafeInteger(number) ? String(number) : folded;
}

function fold({ layout }: SeatLine, head: KeyHead, text: string): string {
  if (head === "day") return layout.days.get(text) ?? text;
  // Its match will be refused, and folding can make a text eighteen times as long.
  if (text.length > textLimits.title) return text;
  return ["round", "table", "label"].includes(head) ? foldLabel(text) : foldName(text);
}

/** Fupan's own exports have the match's id in every row, and mean their empty cells. */
export function exportedId({ cells: { id = "" } }: SeatLine): string | null {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id) ? id.toLowerCase() : null;
}

/** These hold until another is written. The rest may be empty for one match and not the next. */
const lasting: ReadonlySet<ColumnHead> = new Set(["competition", "season", "day"]);

/**
 * Gives each row its natural key, filling in the cells that were merged: an empty cell repeats the row
 * above. Into a new match it does so only where that row was empty too, as under a merge.
 */
export function fillKeys(lines: readonly SeatLine[]): void {
  const folds = new Map<string, string>();
  let above: { line: SeatLine; own: readonly string[] } | undefined;
  for (const line of lines) {
    const own = keyHeads.map((head) => {
      const text = line.cells[head] ?? "";
      const folded = folds.get(head + text) ?? fold(line, head, text);
      folds.set(head + text, folded);
      return folded;
    });
    const before = above;
    const goesOn = own.every((part, index) => part === "" || part === before?.line.key[index]);
    line.key = keyHeads.map((head, index) => {
      const wasMerged = head !== "id" && before?.own[index] === "";
      const repeats = goesOn || (!exportedId(line) && (lasting.has(head) || wasMerged));
      if (own[index] || !before || !repeats) return own[index] ?? "";
      line.cells[head] = before.line.cells[head];
      return before.line.key[index] ?? "";
    });
    above = { line, own };
  }
}
