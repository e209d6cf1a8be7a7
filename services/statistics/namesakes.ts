import type { Db } from "../../db/connection.ts";
import { everyBoard } from "./boards.ts";
import type { FigureTable, FigureTables } from "./figure-table.ts";
import { statisticsDefinition } from "./games.ts";
import type { FigureScope } from "./scope.ts";

// With `namesakes=joined`, a club's own 猎魔人 is counted as the built-in one, and so is its board.

type Choice = Pick<FigureScope, "game" | "namesakes">;

/** The table as this scope counts it. */
export function tableIn(scope: Choice, name: string, table: FigureTable): FigureTable {
  const { namesakes } = statisticsDefinition(scope);
  if (!scope.namesakes || !namesakes || !table.key || !table.keyedBy) return table;
  if (table.keyedBy === "board") return { ...table, rowOf: namesakes.board };
  // Adding up two rows would not do, since one match may have both roles.
  return { ...table, key: namesakes.role(table.key), storedAs: `${name}-joined` };
}

export function tablesIn(scope: Choice, tables: FigureTables): FigureTables {
  const entries = Object.entries(tables).map(([name, table]) => [
    name,
    tableIn(scope, name, table),
  ]);
  return Object.fromEntries(entries);
}

/** The keys of the club's boards that are counted with this one, itself included. */
export async function boardsCountedWith(
  db: Db,
  scope: FigureScope,
  key: string,
): Promise<string[]> {
  const { game, namesakes } = statisticsDefinition(scope);
  if (!scope.namesakes || !namesakes) return [key];
  const wanted = namesakes.board(key);
  const alike = (await everyBoard(db, scope.clubId)).filter((played) => {
    return played.game === game && namesakes.board(played.board) === wanted;
  });
  return [...new Set([key, ...alike.map(({ board }) => board)])];
}

/** The scope, with every board that its filter stands for. */
export async function withBoards<Scope extends FigureScope>(db: Db, scope: Scope): Promise<Scope> {
  return scope.board
    ? { ...scope, boards: await boardsCountedWith(db, scope, scope.board) }
    : scope;
}
