import { serverGame } from "../games/index.ts";
import type { MatchFormat } from "./game-formats.ts";
import type { Reading } from "./reading.ts";
import { resultFormat } from "./result/keeper.ts";

export function formatOf({ game, record }: Pick<Reading, "game" | "record">): MatchFormat {
  return record.bareResult ? resultFormat(game, record.bareResult) : serverGame(game.id).formats;
}
