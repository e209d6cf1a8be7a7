import type { Db } from "../../db/connection.ts";
import { refusal } from "../games/refusal.ts";
import { makeBoardKey } from "../games/werewolf/board.ts";
import { boardName, presets } from "../games/werewolf/presets.ts";
import { Rejection } from "../rejection.ts";
import type { BoardList } from "./replies.ts";

/** The boards that a filter can choose from: the club's, or those that a player has played. */
export async function boardsOf(db: Db, clubId: string, player?: string): Promise<BoardList> {
  const boards = await db
    .selectFrom("matches")
    .select(["board", db.fn.countAll<number>().as("matches")])
    .where("club_id", "=", clubId)
    .where("over", "=", true)
    .where("kind", "<>", "void")
    .$if(player !== undefined, (query) => {
      const seats = db.selectFrom("match_seats").where("player_id", "=", player ?? null);
      return query.where("id", "in", seats.select("match_id"));
    })
    .groupBy("board")
    .orderBy("matches", "desc")
    .orderBy("board")
    .execute();
  return { boards };
}

/** The key of a board, given that, its name in either language, or a preset's id. */
export async function boardKeyIn(db: Db, clubId: string, given: string): Promise<string> {
  const preset = presets.find(({ id, name }) => [id, name.zh, name.en].includes(given));
  if (preset) return makeBoardKey(preset.board);
  const keys = (await boardsOf(db, clubId)).boards.map(({ board }) => board);
  const found = keys.filter((key) => [key, ...Object.values(boardName(key))].includes(given));
  if (found.length === 1 && found[0]) return found[0];
  const choices = [...presets.map(({ id }) => id), ...keys].map((key) => `\n  ${key}`).join("");
  const en = `"${given}" does not name one board. Give one of these:${choices}`;
  const zh = `“${given}”不能确定是哪个板子。可选：${choices}`;
  throw new Rejection("missing", refusal("no-such-board", en, zh));
}
