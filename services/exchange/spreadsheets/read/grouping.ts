import { spreadsheetLimits } from "../limits.ts";
import { parseSeat } from "./cells.ts";
import type { SeatLine } from "./lines.ts";

/** The rows of one match, in the file's order. */
export type MatchLines = readonly [SeatLine, ...SeatLine[]];

interface Group {
  /** Its natural key, with a number for each text, however long. */
  readonly marks: readonly number[];
  readonly lines: [SeatLine, ...SeatLine[]];
  readonly seats: number[];
}

function seatOf({ cells }: SeatLine): number {
  return parseSeat(cells.seat ?? "") ?? 0;
}

/** Whether the seats of these groups together run from 1, each once. */
function isWhole(...groups: Group[]): boolean {
  const rows = groups.reduce((sum, { seats }) => sum + seats.length, 0);
  if (rows > spreadsheetLimits.rowsInMatch) return false;
  if (groups.some(({ seats }) => seats.some((seat) => seat < 1 || seat > rows))) return false;
  return new Set(groups.flatMap(({ seats }) => seats)).size === rows;
}

/** A name for each way to leave one column out. Two groups that share one differ only there. */
function nearKeys({ marks }: Group): string[] {
  return marks.map((_, index) => marks.with(index, -1).join());
}

function absorb(groups: Set<Group>, home: Group, part: Group): void {
  if (!groups.delete(part)) return;
  home.seats.push(...part.seats);
  home.lines.push(...part.lines);
  home.lines.sort((one, other) => one.row - other.row);
}

/** How many of the groups that differ in one column are tried. */
const mostSiblings = 200;

/**
 * A slip in one row's date or number parts it from its match, which would then be stored a seat
 * short. So two groups that make one whole table are joined again, for the slip to be named.
 */
function rejoin(groups: Set<Group>): void {
  const broken = [...groups].filter((group) => !isWhole(group)).slice(0, mostSiblings);
  if (broken.length === 0) return;
  const alike = new Map<string, Group[]>(broken.flatMap(nearKeys).map((name) => [name, []]));
  for (const group of groups) {
    for (const name of nearKeys(group)) {
      const siblings = alike.get(name);
      if (siblings && siblings.length < mostSiblings) siblings.push(group);
    }
  }
  for (const group of broken) {
    const siblings = nearKeys(group).flatMap((name) => alike.get(name) ?? []);
    const home = siblings.find((each) => groups.has(each) && isWhole(each, group));
    if (home) absorb(groups, home, group);
  }
}

/** Too few rows to be a match: one, or a few whose date cannot be read. */
function isStray({ lines }: Group): boolean {
  const [{ layout, cells }] = lines;
  return lines.length === 1 || (lines.length <= 3 && layout.days.get(cells.day ?? "") === null);
}

/** With no seats to show whose it is, a stray row goes with the smaller of the matches beside it. */
function rejoinByPlace(groups: Set<Group>, lines: readonly SeatLine[]): void {
  const groupOf = new Map([...groups].flatMap((group) => group.lines.map((line) => [line, group])));
  const strays = new Set([...groups].filter(isStray));
  const homes = lines.map((line) => groupOf.get(line) as Group);
  for (const [place, stray] of homes.entries()) {
    if (!strays.has(stray) || !groups.has(stray)) continue;
    const names = nearKeys(stray);
    const [home] = homes
      .slice(Math.max(0, place - 1), place + stray.lines.length + 1)
      .filter((group) => !strays.has(group) && nearKeys(group).some((name) => names.includes(name)))
      .sort((one, other) => one.lines.length - other.lines.length);
    if (home) absorb(groups, home, stray);
  }
}

/** Rows may come in any order. */
export function matchesAmong(lines: readonly SeatLine[]): MatchLines[] {
  const known = new Map<string, number>();
  const markOf = (text: string): number => {
    const mark = known.get(text) ?? known.size;
    known.set(text, mark);
    return mark;
  };
  const byKey = new Map<string, Group>();
  for (const line of lines) {
    const marks = line.key.map(markOf);
    const key = marks.join();
    const group = byKey.get(key);
    group?.lines.push(line);
    group?.seats.push(seatOf(line));
    if (!group) byKey.set(key, { marks, lines: [line], seats: [seatOf(line)] });
  }
  const groups = new Set(byKey.values());
  if (lines[0]?.layout.columns.has("seat")) rejoin(groups);
  else rejoinByPlace(groups, lines);
  return [...groups].map(({ lines }) => lines);
}
