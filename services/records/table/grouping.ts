import { parseSeat } from "./cells.ts";
import type { Line } from "./lines.ts";
import type { Occasion } from "./occasion.ts";

/** The rows of one match, in the file's order. */
export type Lines = readonly [Line, ...Line[]];

interface Group {
  readonly occasion: Occasion;
  readonly lines: [Line, ...Line[]];
}

/** More rows than any table has seats. */
const mostRows = 99;

function seatsOf(lines: readonly Line[]): number[] {
  return lines.map(({ cells }) => parseSeat(cells.seat ?? "") ?? 0);
}

/** Whether the seats run from 1, each once. */
function isWhole(lines: readonly Line[]): boolean {
  if (lines.length > mostRows) return false;
  const seats = seatsOf(lines).sort((one, other) => one - other);
  return seats.every((seat, index) => seat === index + 1);
}

/** A name for each way to leave one column out. Two groups that share one differ only there. */
function likenesses({ occasion }: Group): string[] {
  return occasion.map((_, index) => occasion.with(index, "\0").join("\n"));
}

/** How many of the groups that differ in one column are tried. */
const mostSiblings = 200;

/**
 * A slip in one row's date or number parts it from its match, which would then be stored a seat
 * short. So two groups that make one whole table are joined again, for the slip to be named.
 */
function rejoin(groups: Set<Group>): void {
  const broken = [...groups].filter(({ lines }) => !isWhole(lines));
  if (broken.length === 0) return;
  const alike = new Map<string, Group[]>();
  for (const group of groups) {
    for (const name of likenesses(group)) {
      const siblings = alike.get(name) ?? [];
      if (siblings.length < mostSiblings) siblings.push(group);
      alike.set(name, siblings);
    }
  }
  for (const group of broken.slice(0, mostSiblings)) {
    const siblings = likenesses(group).flatMap((name) => alike.get(name) ?? []);
    const home = siblings.find(
      (each) => groups.has(each) && isWhole([...each.lines, ...group.lines]),
    );
    if (!home || !groups.delete(group)) continue;
    home.lines.push(...group.lines);
    home.lines.sort((one, other) => one.row - other.row);
  }
}

/** Rows may come in any order. */
export function matchesAmong(occasions: ReadonlyMap<Line, Occasion>): Lines[] {
  const byOccasion = new Map<string, Group>();
  for (const [line, occasion] of occasions) {
    const key = occasion.join("\n");
    const group = byOccasion.get(key);
    if (group) group.lines.push(line);
    else byOccasion.set(key, { occasion, lines: [line] });
  }
  const groups = new Set(byOccasion.values());
  rejoin(groups);
  return [...groups].map(({ lines }) => lines);
}
