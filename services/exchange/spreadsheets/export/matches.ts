import { sql } from "kysely";
import type { Db } from "../../../../db/connection.ts";
import { speltBy } from "../../../clubs/players/pinyin.ts";
import type { GivenSeat } from "../../../engine/history/result-only.ts";
import type { Language } from "../../../engine/wording.ts";
import { serverGame } from "../../../games/index.ts";
import { awards, columns } from "../../../league/points/constants.ts";
import { sumOf } from "../../../league/points/lines.ts";
import type { PointsLine } from "../../../league/points/replies.ts";
import { rescore } from "../../../league/points/rescore.ts";
import { inPoints } from "../../../league/points/thousandths.ts";
import { leftOut } from "../../../league/seasons/left-out.ts";
import type { MatchFilter } from "../../../matches/filter.ts";
import { listedBy } from "../../../matches/list.ts";
import { searchBoards } from "../../../statistics/boards.ts";
import { statisticsDefinition } from "../../../statistics/games.ts";
import type { Sql } from "../../../statistics/scope.ts";
import { fault } from "../../fault.ts";
import { type ExistingMatch, type ExistingSeat, existingMatches } from "../existing-matches.ts";
import type { CellValue, Spreadsheet } from "../file/write.ts";
import { type ColumnHead, headName } from "../heads.ts";
import { spreadsheetLimits } from "../limits.ts";
import { pointsHead } from "../read/points.ts";

export interface MatchesWanted extends MatchFilter {
  /** Without it, `season` means only its matches that count. */
  readonly drafts?: "1";
}

type Row = Partial<Record<ColumnHead, CellValue>>;

const heads: readonly ColumnHead[] = [
  ...(["competition", "season", "stage", "day", "label", "group", "board", "seat"] as const),
  ...(["team", "player", "role", "general", "side", "outcome", "winner"] as const),
  ...columns.map(pointsHead),
  ...(["total", ...awards, "note", "id"] as const),
];

const words = {
  sheet: { zh: "对局", en: "Matches" },
  win: { zh: "胜", en: "win" },
  loss: { zh: "负", en: "loss" },
  draw: { zh: "平", en: "draw" },
  yes: { zh: "是", en: "yes" },
};

/** A table cannot say that a match is void or had bots, so importing it would make those count. */
async function conditionOf(db: Db, clubId: string, wanted: MatchesWanted): Promise<Sql> {
  const { season, drafts, search } = wanted;
  const searchedBoards = await searchBoards(db, { clubId }, search);
  const spelt = await speltBy(db, clubId, search);
  const counted = sql`select match_id from season_matches
    where confirmed_at is not null and ${leftOut("season_matches")} is null`;
  const conditions = [
    sql`kind <> 'void' and not bots`,
    listedBy({ clubId }, { ...wanted, searchedBoards, spelt }),
    season && !drafts && sql`id in (${counted} and season_id = ${season})`,
  ];
  return sql.join(conditions.filter(Boolean), sql` and `);
}

function playOf(match: ExistingMatch, seat: ExistingSeat, language: Language): Row {
  const { game, draw, generalName, roleCell } = serverGame(match.game).formats.spreadsheetNames;
  const unwon = match.winner === draw ? words.draw : words.loss;
  const given = ({ role, side }: ExistingSeat): GivenSeat => ({ role, side });
  const role = roleCell?.(given(seat), match.seats.map(given)) ?? game.results.roleName(seat.role);
  return {
    id: match.id,
    day: match.playedOn,
    label: match.placing?.label ?? match.title,
    board: statisticsDefinition(match).boardName(match.board)[language],
    seat: seat.seat,
    player: seat.player?.name,
    role: role[language],
    general: seat.general && generalName?.(seat.general)[language],
    side: game.results.sideName(seat.side)[language],
    outcome: (seat.won ? words.win : unwon)[language],
    winner: game.results.sideName(match.winner)[language],
  };
}

/** Nothing for a draft or a match that is left out, which importing would otherwise count. */
function leagueOf(
  { placing }: ExistingMatch,
  seat: ExistingSeat,
  lines: PointsLine[],
  language: Language,
): Row {
  if (!placing?.confirmed || placing.leftOut || seat.points === null) return {};
  const { competition, season, stage, group } = placing;
  const row: Row = { competition, season, stage, group, team: seat.team, note: seat.note };
  for (const column of columns) {
    const own = lines.filter((line) => line.seat === seat.seat && line.column === column);
    row[pointsHead(column)] = inPoints(sumOf(own));
  }
  for (const award of seat.awards) row[award] = words.yes[language];
  return { ...row, total: inPoints(seat.points) };
}

/** As text, so that the thread which passes them on from the database need not parse them. */
async function linesOf(
  db: Db,
  matches: readonly ExistingMatch[],
): Promise<Map<string, PointsLine[]>> {
  const { rows } = await sql<{ id: string; lines: string }>`
    select match_id as id, lines::text from match_scores
    where match_id = any(${matches.map(({ id }) => id)}::uuid[])`.execute(db);
  return new Map(rows.map(({ id, lines }) => [id, JSON.parse(lines)]));
}

/** Whatever is written can be read back. */
async function refuseTooMany(db: Db, clubId: string, condition: Sql): Promise<void> {
  const { rows } = await sql<{ seats: number; matches: number }>`
    select coalesce(sum(seats), 0)::integer as seats, count(*)::integer as matches from matches
    where club_id = ${clubId} and matches.over and ${condition}`.execute(db);
  const most = spreadsheetLimits.rows - 2;
  const { seats = 0, matches = 0 } = rows[0] ?? {};
  if (seats <= most && matches <= spreadsheetLimits.matches) return;
  const en = `A table holds up to ${most} rows and ${spreadsheetLimits.matches} matches. Export one season, or fewer dates.`;
  const zh = `一份表格最多 ${most} 行、${spreadsheetLimits.matches} 局。请按赛季或日期分开导出。`;
  throw fault(undefined, "too-many-rows", en, zh);
}

/** One row a seat, in the form that is imported. */
export async function matchesSpreadsheet(
  db: Db,
  clubId: string,
  wanted: MatchesWanted,
  language: Language,
): Promise<Spreadsheet> {
  const condition = await conditionOf(db, clubId, wanted);
  await refuseTooMany(db, clubId, condition);
  const seasons = await db
    .selectFrom("seasons")
    .select("id")
    .where("club_id", "=", clubId)
    .execute();
  for (const { id } of seasons) if (!wanted.season || id === wanted.season) await rescore(db, id);

  const matches = await existingMatches(db, clubId, condition);
  const lines = await linesOf(db, matches);
  const rows = matches.flatMap((match) => {
    return match.seats.map((seat) => ({
      ...playOf(match, seat, language),
      ...leagueOf(match, seat, lines.get(match.id) ?? [], language),
    }));
  });
  const used = heads.filter((head) => head !== "general" || rows.some(({ general }) => general));
  return {
    name: words.sheet[language],
    heads: used.map((head) => headName(head)[language]),
    rows: rows.map((row) => used.map((head) => row[head] ?? null)),
  };
}
