import { type SelectQueryBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { DatabaseSchema } from "../../db/schema.ts";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";
import { findServerGame } from "../games/index.ts";
import type { PlayedBoard } from "../matches/replies.ts";
import type { StatisticsDefinition } from "./definition.ts";
import { statisticsDefinition, statisticsDefinitions } from "./games.ts";
import type { BoardList, GameList } from "./replies.ts";
import type { FigureScope, Sql } from "./scope.ts";

type Whose = Pick<FigureScope, "clubId" | "player">;

/** The club's finished matches, or a player's. */
function finished(db: Db, whose: Whose): SelectQueryBuilder<DatabaseSchema, "matches", object> {
  const matches = db
    .selectFrom("matches")
    .where("club_id", "=", whose.clubId)
    .where("over", "=", true)
    .where("kind", "<>", "void");
  if (whose.player === undefined) return matches;
  const seats = db.selectFrom("match_seats").where("player_id", "=", whose.player);
  return matches.where("id", "in", seats.select("match_id"));
}

/** Every game, played or not. */
export async function gamesOf(db: Db, whose: Whose): Promise<GameList> {
  const rows = await finished(db, whose)
    .select(["game", "bots", db.fn.countAll<number>().as("matches")])
    .groupBy(["game", "bots"])
    .execute();
  const count = (game: string, bots: boolean): number => {
    return rows.find((row) => row.game === game && row.bots === bots)?.matches ?? 0;
  };
  const games = statisticsDefinitions.map(({ game }) => {
    return { game, matches: count(game, false), withBots: count(game, true) };
  });
  return { games };
}

/** The boards of one game that a filter can choose from. */
export async function boardsOf(
  db: Db,
  scope: Whose & Pick<FigureScope, "game" | "namesakes">,
): Promise<BoardList> {
  const boards = await finished(db, scope)
    .select(["board", db.fn.countAll<number>().as("matches")])
    .where("game", "=", statisticsDefinition(scope).game)
    .groupBy("board")
    .orderBy("matches", "desc")
    .orderBy("board")
    .execute();
  const { namesakes } = statisticsDefinition(scope);
  if (!scope.namesakes || !namesakes) return { boards };
  const counts = new Map<string, number>();
  for (const { board, matches } of boards) {
    const key = namesakes.board(board);
    counts.set(key, (counts.get(key) ?? 0) + matches);
  }
  const joined = [...counts].map(([board, matches]) => ({ board, matches }));
  return { boards: joined.sort((one, other) => other.matches - one.matches) };
}

/** It skips through the index from board to board, so it reads one match of each. */
export async function everyBoard(db: Db, clubId: string): Promise<PlayedBoard[]> {
  const firstAfter = (hash: Sql): Sql => sql`
    select game, board, md5(game || board) as hash from matches
    where club_id = ${clubId} and md5(game || board) > ${hash} order by md5(game || board) limit 1`;
  const { rows } = await sql<PlayedBoard>`
    with recursive found as (
      (${firstAfter(sql`''`)})
      union all
      select next.* from found, lateral (${firstAfter(sql`found.hash`)}) as next
    )
    select game, board from found`.execute(db);
  return rows;
}

/** The keys of the played boards whose name, in either language, holds the search. */
export async function searchBoards(db: Db, { clubId }: Whose, search = ""): Promise<string[]> {
  const words = search.trim().toLowerCase();
  if (words === "") return [];
  const named = (await everyBoard(db, clubId)).filter(({ game, board }) => {
    const names = Object.values(findServerGame(game)?.statistics.boardName(board) ?? {});
    return names.some((name) => name.toLowerCase().includes(words));
  });
  return named.map(({ board }) => board);
}

/** The key of a board of these games, given that, its name in either language, or a preset's id. */
export async function boardKeyIn(
  db: Db,
  clubId: string,
  games: readonly StatisticsDefinition[],
  given: string,
): Promise<string> {
  const choices = new Set<string>();
  const found: string[] = [];
  for (const { game, presets, boardName } of games) {
    const isNamed = (key: string): boolean => Object.values(boardName(key)).includes(given);
    const preset = presets.find(({ id, board }) => id === given || isNamed(board));
    if (preset) return preset.board;
    const keys = (await boardsOf(db, { clubId, game })).boards.map(({ board }) => board);
    found.push(...keys.filter((key) => key === given || isNamed(key)));
    for (const choice of [...presets.map(({ id }) => id), ...keys]) choices.add(choice);
  }
  if (found.length === 1 && found[0]) return found[0];
  const list = [...choices].map((key) => `\n  ${key}`).join("");
  const en = `"${given}" does not name one board. Give one of these:${list}`;
  const zh = `“${given}”不能确定是哪个板子。可选：${list}`;
  throw new Rejection("missing", refusal("no-such-board", en, zh));
}
