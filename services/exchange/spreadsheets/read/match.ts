import { createHash } from "node:crypto";
import type { Game } from "../../../engine/contract.ts";
import type { BareResult } from "../../../engine/history/result-only.ts";
import { refusal } from "../../../engine/refusal.ts";
import { type Text, textLimits } from "../../../engine/text.ts";
import { games } from "../../../games/index.ts";
import type { Award } from "../../../league/points/constants.ts";
import type { GivenPoints } from "../../../league/seasons/placing.ts";
import type { SpreadsheetNames } from "../../game-formats.ts";
import type { ColumnHead } from "../heads.ts";
import { spreadsheetLimits, tooManySeats } from "../limits.ts";
import type { Remark } from "../replies.ts";
import { awardsIn } from "./awards.ts";
import { inDigits } from "./dates.ts";
import { agreed, badCell, MatchFault, remarkAt } from "./faults.ts";
import type { MatchLines } from "./grouping.ts";
import type { SeatLine } from "./lines.ts";
import { exportedId, foldLabel, keyHeads } from "./natural-key.ts";
import { pointsIn } from "./points.ts";
import { resultIn } from "./result.ts";
import { inSeatOrder, nameIn, playersIn } from "./seats.ts";

export interface SpreadsheetSeat {
  readonly line: SeatLine;
  readonly player: string | null;
  readonly team: string | null;
  /** Null if the match has no points at all. */
  readonly given: GivenPoints | null;
  readonly awards: readonly Award[];
  readonly note: string | null;
}

/** A match whose rows agree with each other. */
export interface SpreadsheetMatch {
  readonly first: SeatLine;
  readonly game: Game;
  /** Of its natural key alone, so that a mended table finds the match that it made before. */
  readonly fingerprint: string;
  /** The same without its room, as 0.1.0 made it. */
  readonly fingerprintWithoutRoom: string;
  readonly exportedFrom: string | null;
  readonly competition: string | null;
  readonly season: string | null;
  readonly stage: string | null;
  readonly group: string | null;
  readonly label: string | null;
  /** Its round, number and table, as far as they are numbers: the order within a day. */
  readonly number: string;
  readonly playedOn: string | null;
  readonly result: BareResult;
  readonly seats: readonly SpreadsheetSeat[];
  /** On each winner whose row has no points. */
  readonly unscored: readonly Remark[];
}

const aDate = {
  en: "a date with its year first, such as 2026-03-06",
  zh: "年份在前的完整日期，如 2026-03-06",
};

function textIn(line: SeatLine, head: ColumnHead, most: number): string | null {
  const text = line.cells[head] ?? null;
  if (text === null || text.length <= most) return text;
  throw badCell(line, head, { en: `at most ${most} characters`, zh: `不超过 ${most} 个字` });
}

/** A bare number gets its unit, in the language of the heads. */
function labelOf(line: SeatLine): string | null {
  const isChinese = /\p{Script=Han}/u.test(line.layout.columns.get("player")?.written ?? "");
  const units = [
    ["round", "轮", "Round"],
    ["table", "桌", "Table"],
    ["label", "局", "Game"],
  ] as const;
  const parts = units.flatMap(([head, zh, en]) => {
    const text = textIn(line, head, textLimits.title);
    if (!text || !/^[\d０-９.]{1,5}$/.test(text)) return text ?? [];
    return isChinese ? `第${foldLabel(text)}${zh}` : `${en} ${foldLabel(text)}`;
  });
  const id = exportedId(line) ? null : textIn(line, "id", textLimits.title);
  return [nameIn(line, "room"), parts.join(" ") || id].filter(Boolean).join(" ") || null;
}

export function dayOf(line: SeatLine): string | null {
  if (line.cells.day === undefined) return null;
  const day = line.layout.days.get(line.cells.day);
  if (!day) throw badCell(line, "day", aDate);
  return day;
}

function numberOf({ cells }: SeatLine): string {
  const parts = [cells.round, cells.label, cells.table];
  return parts
    .map((text = "") => inDigits(text.normalize("NFKC")).match(/\d+/g)?.join(" "))
    .join(" ");
}

function fingerprintOf(identity: readonly unknown[]): string {
  return `table:${createHash("sha256").update(JSON.stringify(identity)).digest("hex")}`;
}

/** Whether the table has the column, and says nothing there of this seat. */
export function isBlank({ line, team, given }: SpreadsheetSeat, head: "team" | "total"): boolean {
  return line.layout.columns.has(head) && !(head === "team" ? team : given);
}

export function generalOf(seat: BareResult["seats"][number] | undefined): string | null {
  return seat && "general" in seat.figures ? String(seat.figures.general) : null;
}

export function titleOf({ competition, season, group, label }: SpreadsheetMatch): Text | null {
  const words = [competition ?? season, group, label].filter(Boolean).join(" ");
  const text = words.length > textLimits.title ? [...words].slice(-60).join("") : words;
  return text ? { text } : null;
}

function seatsOf(lines: readonly SeatLine[]): SpreadsheetSeat[] {
  const [players, points, awards] = [playersIn(lines), lines.map(pointsIn), awardsIn(lines)];
  const unfilled = points.some(Boolean) ? { total: 0 } : null;
  return lines.map((line, index) => ({
    line,
    player: players[index] ?? null,
    team: nameIn(line, "team"),
    given: points[index] ?? unfilled,
    awards: awards[index] ?? [],
    note: textIn(line, "note", spreadsheetLimits.characters),
  }));
}

const unscored = refusal(
  "winner-unscored",
  "This player won, but the row has no points, so it counts as 0. Were they left out?",
  "这位选手获胜，却没有填积分，按 0 分计。是不是漏填了？",
);

/** A loser's empty cells are the usual way to write nothing. A winner's are sooner a slip. */
function unscoredWinners(seats: readonly SpreadsheetSeat[], result: BareResult): Remark[] {
  return seats
    .filter(({ given, line }, index) => given && result.seats[index]?.won && !pointsIn(line))
    .map(({ line }) => remarkAt(line, "total", unscored));
}

/** Throws the first fault in these rows. */
export function matchIn(rows: MatchLines): SpreadsheetMatch {
  const [first] = rows;
  if (rows.length > spreadsheetLimits.rowsInMatch) {
    throw new MatchFault(first, "label", tooManySeats(rows.length));
  }
  const [playedOn = null] = rows.map(dayOf);
  const naturalKey = keyHeads.map((head, index) => {
    return agreed(rows, head, (line) => line.key[index]);
  });
  const lines = inSeatOrder(rows);
  const names = namesFor(lines);
  const identity = [names.game.id, ...naturalKey.slice(0, -1)];
  const fingerprintWithoutRoom = fingerprintOf(identity);
  const room = naturalKey.at(-1);
  const match = {
    first,
    game: names.game,
    fingerprint: room ? fingerprintOf([...identity, room]) : fingerprintWithoutRoom,
    fingerprintWithoutRoom,
    exportedFrom: exportedId(first),
    competition: nameIn(first, "competition"),
    season: nameIn(first, "season"),
    stage: nameIn(first, "stage"),
    group: nameIn(first, "group"),
    label: labelOf(first),
    number: numberOf(first),
    playedOn,
    result: resultIn(first, lines, names),
    seats: seatsOf(lines),
  };
  return { ...match, unscored: unscoredWinners(match.seats, match.result) };
}

/** Those of the game which knows the most of these lines' roles. */
export function namesFor(lines: readonly SeatLine[]): SpreadsheetNames {
  const known = ({ role }: SpreadsheetNames): number => {
    return lines.filter(({ cells }) => role(cells.role ?? "")).length;
  };
  return games
    .map(({ formats }) => formats.spreadsheetNames)
    .reduce((best, each) => (known(each) > known(best) ? each : best));
}
