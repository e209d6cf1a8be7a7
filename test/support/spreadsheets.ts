import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { type Dice, shuffle } from "../../services/engine/dice.ts";
import { columnLetter } from "../../services/exchange/spreadsheets/file/grid.ts";

export type Rows = string[][];

export const exampleTable = readFileSync(new URL("../../examples/league.csv", import.meta.url));

/** The heads, and three matches of twelve rows. No cell of it is quoted. */
export function exampleRows(): Rows {
  const lines = exampleTable.toString().replace("\ufeff", "").trim().split(/\r?\n/);
  return lines.map((line) => line.split(","));
}

export function csvOf(rows: Rows, separator = ","): Buffer {
  const quoted = (cell: string) => (/[",\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return Buffer.from(rows.map((row) => row.map(quoted).join(separator)).join("\r\n"));
}

/** With each cell under this head changed. `row` is numbered as a spreadsheet does. */
export function mapColumn(rows: Rows, head: string, change: (cell: string, row: number) => string) {
  const column = rows[0].indexOf(head);
  return rows.map((cells, index) =>
    index === 0 ? cells : cells.with(column, change(cells[column], index + 1)),
  );
}

export function withCell(rows: Rows, row: number, head: string, text: string): Rows {
  return mapColumn(rows, head, (cell, number) => (number === row ? text : cell));
}

export function without(rows: Rows, ...heads: string[]): Rows {
  return rows.map((cells) => cells.filter((_, column) => !heads.includes(rows[0][column])));
}

function cellXml(cell: string, address: string): string {
  if (cell === "") return "";
  if (cell.startsWith("=")) return `<c r="${address}"><f>${cell.slice(1)}</f><v></v></c>`;
  if (cell.startsWith("#")) return `<c r="${address}" t="e"><v>${cell}</v></c>`;
  if (/^-?[\d.]+$/.test(cell)) return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

export function sheetXml(rows: Rows, merges: string[] = []): string {
  const written = rows.map((cells, index) => {
    const inner = cells.map((cell, column) => cellXml(cell, `${columnLetter(column)}${index + 1}`));
    return `<row r="${index + 1}">${inner.join("")}</row>`;
  });
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet><sheetData>${written.join("")}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

/** A workbook with these sheets, by name. */
export function workbookOf(sheets: Record<string, string>, properties = ""): Buffer {
  const names = Object.keys(sheets);
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const listed = names.map((name, index) => `<sheet name="${name}" r:id="s${index}"/>`).join("");
  const links = names.map((_, index) => link(`s${index}`, "worksheet", `${index}.xml`)).join("");
  const parts = {
    "_rels/.rels": `<Relationships>${link("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets>${listed}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    ...Object.fromEntries(names.map((name, index) => [`xl/${index}.xml`, sheets[name]])),
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}

/** The example's three matches over and over, ten a day, among so many players. */
export function longSeason(matches: number, players: number, dice: Dice): Rows {
  const [heads, ...seats] = exampleRows();
  const everyone = Array.from({ length: players }, (_, index) => index);
  const played = Array.from({ length: matches }, (_, match) => {
    const day = new Date(Date.UTC(2026, 0, 1 + Math.floor(match / 10))).toISOString().slice(0, 10);
    const seated = shuffle(everyone, dice);
    return seats.slice(12 * (match % 3), 12 * (match % 3) + 12).map((cells, seat) => {
      const own = {
        日期: day,
        局号: (match % 10) + 1,
        选手: `模拟选手${seated[seat]}`,
        战队名: `模拟战队${seated[seat] % 20}`,
      };
      return cells.map((cell, column) => String(own[heads[column]] ?? cell));
    });
  });
  return [heads, ...played.flat()];
}
