import { type Refusal, refusal } from "../../engine/refusal.ts";
import type { Rejection } from "../../errors/rejection.ts";
import { fault } from "../fault.ts";

export const spreadsheetLimits = {
  bytes: 16 * 2 ** 20,
  /** Of the parts of a workbook that are read. */
  unpackedBytes: 64 * 2 ** 20,
  /** That are not empty, in all sheets together. */
  rows: 50_000,
  cells: 1_500_000,
  /** Those further to the right are not read. */
  columns: 100,
  /** Of one cell. */
  characters: 2_000,
  /** That are not empty, above the heads. */
  titleRows: 30,
  matches: 10_000,
  /** Of one match. No table has as many seats. */
  rowsInMatch: 99,
  players: 10_000,
  seasons: 50,
  /** Of a workbook: its sheets, and the other parts that it lists. */
  parts: 1_000,
  faultsInMatch: 20,
};

export function tooManyMatches(): Rejection {
  const most = spreadsheetLimits.matches.toLocaleString("en");
  const en = `A table may hold up to ${most} matches. Check that the rows of a match have one date and number, or split the table by season.`;
  const zh = `一份表格最多包含 ${most} 局。请检查同一局各行的日期和局号是否相同，或按赛季拆开导入。`;
  return fault(undefined, "too-many-matches", en, zh);
}

export function tooManyPlayers(): Rejection {
  const most = spreadsheetLimits.players.toLocaleString("en");
  const en = `A table may name up to ${most} players. Check its column of players, or split it by season.`;
  const zh = `一份表格最多包含 ${most} 位选手。请检查“选手”一列，或按赛季拆开导入。`;
  return fault(undefined, "too-many-players", en, zh);
}

export function tooManySeats(rows: number): Refusal {
  const en = `${rows} rows have this date and number, and no match has so many seats. Give each match its own number.`;
  const zh = `有 ${rows} 行的日期和局号都与这一行相同，一局不会有这么多座位。请给每一局写上不同的局号。`;
  return refusal("too-many-seats", en, zh);
}
