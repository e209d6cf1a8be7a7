import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { foldName } from "../clubs/names.ts";
import type { Typed } from "../engine/contract.ts";
import { rejection } from "../errors/rejection.ts";
import type { PlayableGame } from "../games/server-game.ts";
import { parseCommand } from "./command-schemas.ts";
import { outlineOfSetUp } from "./open.ts";
import type { SavedBoard } from "./replies.ts";

export const boardLimit = 100;

const tooManyBoards = rejection(
  "conflict",
  "too-many-boards",
  `A club can save up to ${boardLimit} boards. Delete one first.`,
  `每个俱乐部最多保存 ${boardLimit} 个板子，请先删除一个。`,
);

const noSuchBoard = rejection(
  "missing",
  "no-such-board",
  "There is no such saved board.",
  "没有这个板子，它可能已被删除。",
);

export async function listBoards(db: Db, clubId: string): Promise<SavedBoard[]> {
  const rows = await db
    .selectFrom("saved_boards")
    .select(["id", "game", "name", "set_up"])
    .where("club_id", "=", clubId)
    .orderBy("folded_name")
    .execute();
  return rows.map(({ set_up, ...board }) => ({ ...board, setUp: set_up as Typed }));
}

/** Replaces the board of the same name, so that sending it again does no harm. */
export async function saveBoard(
  db: Db,
  clubId: string,
  { game, commandSchema }: PlayableGame,
  { name, setUp: given }: Pick<SavedBoard, "name" | "setUp">,
): Promise<SavedBoard> {
  const setUp = parseCommand(commandSchema, given, "setUp");
  // Throws unless a match could start from it.
  outlineOfSetUp(game, setUp);
  const folded = foldName(name);
  const { rows } = await sql<{ id: string }>`
    insert into saved_boards (id, club_id, game, name, folded_name, set_up)
    select ${randomUUID()}::uuid, ${clubId}::uuid, ${game.id}, ${name}, ${folded},
      ${JSON.stringify(setUp)}::text::jsonb
    where ${boardLimit}::integer > (
      select count(*) from saved_boards
      where club_id = ${clubId} and not (game = ${game.id} and folded_name = ${folded}))
    on conflict (club_id, game, folded_name)
      do update set name = excluded.name, set_up = excluded.set_up
    returning id`.execute(db);
  const [saved] = rows;
  if (!saved) throw tooManyBoards();
  return { id: saved.id, game: game.id, name, setUp };
}

export async function deleteBoard(db: Db, clubId: string, id: string): Promise<void> {
  await db
    .deleteFrom("saved_boards")
    .where("club_id", "=", clubId)
    .where("id", "=", id)
    .returning("id")
    .executeTakeFirstOrThrow(() => noSuchBoard());
}
