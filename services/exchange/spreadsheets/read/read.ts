import { refusal } from "../../../engine/refusal.ts";
import { joined } from "../../../engine/wording.ts";
import type { Rejection } from "../../../errors/rejection.ts";
import { fault, unsupportedFile } from "../../fault.ts";
import type { Encoding } from "../../file/encodings.ts";
import type { Grid } from "../file/grid.ts";
import { openGrids } from "../file/open.ts";
import { type ColumnHead, findHeads, type HeadRow, headName } from "../heads.ts";
import { spreadsheetLimits, tooManyMatches, tooManyPlayers } from "../limits.ts";
import type { Remark } from "../replies.ts";
import { allFaults } from "./all-faults.ts";
import { MatchFault, remarkAt } from "./faults.ts";
import { type MatchLines, matchesAmong } from "./grouping.ts";
import { linesOf, type SeatLine } from "./lines.ts";
import { matchIn, type SpreadsheetMatch } from "./match.ts";
import { type SeatCountCheck, seatCountCheck } from "./seat-count.ts";

/** The rows of one match, and what was made of them. */
export interface MatchEntry {
  readonly first: SeatLine;
  /** Null if they are refused. The remarks then say why. */
  readonly match: SpreadsheetMatch | null;
  readonly remarks: readonly Remark[];
}

export interface ParsedSpreadsheet {
  readonly entries: readonly MatchEntry[];
  /** Each spelling of a name, in the matches that are not refused. */
  readonly players: readonly string[];
  /** The heads that Fupan does not know. */
  readonly ignored: readonly string[];
  /** What a file that is not Unicode was read as. */
  readonly encoding: Encoding | null;
}

/** One of each list. */
const needed: readonly (readonly ColumnHead[])[] = [["player"], ["role"], ["outcome", "winner"]];

function lacking(heads: HeadRow): (readonly ColumnHead[])[] {
  return needed.filter((choice) => !heads.columns.some(({ head }) => choice.includes(head)));
}

function noHeads(nearest: HeadRow | null): Rejection {
  if (!nearest) return unsupportedFile("no-heads");
  const choices = lacking(nearest).map((each) =>
    joined(each.map(headName), { en: " or ", zh: "或" }),
  );
  const { en, zh } = joined(choices, { en: ", ", zh: "、" });
  return fault(
    undefined,
    "no-heads",
    `A results table is CSV or .xlsx, with a row of heads and then one row a seat. These heads were not found: ${en}.`,
    `成绩表应为 CSV 或 .xlsx 文件，一行表头，下面每个座位一行。没有找到这些表头：${zh}。`,
  );
}

/** The sheets that hold results. A template's worked example is none of them. */
function resultSheets(grids: readonly Grid[]): { grid: Grid; heads: HeadRow }[] {
  const headed = grids.flatMap((grid) => {
    const heads = findHeads(grid.rows);
    return heads ? { grid, heads } : [];
  });
  const whole = headed.filter(({ heads }) => lacking(heads).length === 0);
  if (whole.length === 0) throw noHeads(headed[0]?.heads ?? null);
  const real = whole.filter(({ grid }) => !/示例|样例|example|sample/i.test(grid.sheet ?? ""));
  return real.length > 0 ? real : whole;
}

function entryOf(lines: MatchLines, seatCounts: SeatCountCheck): MatchEntry {
  const [first] = lines;
  try {
    const match = matchIn(lines);
    const [short, doubt] = match.exportedFrom
      ? []
      : [seatCounts.fault(lines), seatCounts.doubt(lines)];
    if (short) throw new MatchFault(first, "seat", short);
    const doubts = doubt ? [remarkAt(first, "seat", doubt)] : [];
    return { first, match, remarks: [...doubts, ...match.unscored] };
  } catch (error) {
    if (!(error instanceof MatchFault)) throw error;
    return { first, match: null, remarks: allFaults(error, lines) };
  }
}

/** Which of two sheets is right about a match cannot be told, so the later is refused. */
function withoutRepeats(entries: readonly MatchEntry[]): MatchEntry[] {
  const sheets = new Map<string, string | null>();
  return entries.map((entry) => {
    const { first, match } = entry;
    if (!match) return entry;
    const earlier = sheets.get(match.fingerprint);
    sheets.set(match.fingerprint, earlier ?? first.layout.sheet);
    if (earlier === undefined) return entry;
    const en = `The sheet “${earlier}” has a match with the same date and number.`;
    const cause = refusal("match-twice", en, `工作表“${earlier}”里已有日期和局号都相同的一局。`);
    return { first, match: null, remarks: [remarkAt(first, "label", cause)] };
  });
}

function playersAmong(entries: readonly MatchEntry[]): string[] {
  const seats = entries.flatMap(({ match }) => match?.seats ?? []);
  return [...new Set(seats.flatMap(({ player }) => player ?? []))];
}

function unknownHeads({ row, columns }: HeadRow): string[] {
  const unknown = row.cells.filter((_, index) => !columns.some(({ column }) => column === index));
  return unknown.flatMap((cell) => cell?.trim().slice(0, 40) || []);
}

/** Throws what is wrong with the file as a whole. A fault in one match refuses only that match. */
export async function readSpreadsheet(
  bytes: Buffer,
  chosen?: Encoding,
): Promise<ParsedSpreadsheet> {
  const { grids, encoding } = await openGrids(bytes, chosen);
  const sheets = resultSheets(grids);
  const read: MatchEntry[] = [];
  for (const { grid, heads } of sheets) {
    const matches = matchesAmong(linesOf(grid, heads));
    if (read.length + matches.length > spreadsheetLimits.matches) throw tooManyMatches();
    const seatCounts = seatCountCheck(matches);
    for (const rows of matches) read.push(entryOf(rows, seatCounts));
  }
  const entries = withoutRepeats(read);
  if (entries.length === 0) {
    const en = "There is no row of a seat below the heads.";
    throw fault(undefined, "no-rows", en, "表头下面没有任何一个座位的记录。");
  }
  const players = playersAmong(entries);
  if (players.length > spreadsheetLimits.players) throw tooManyPlayers();
  const ignored = new Set(sheets.flatMap(({ heads }) => unknownHeads(heads)));
  return { entries, players, ignored: [...ignored], encoding };
}
