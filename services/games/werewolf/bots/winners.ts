import { roleOf } from "../roles/index.ts";
import type { Board, Winner } from "../rules/state.ts";

/** Those who can win on this board by the rules. */
export function winnersOn(board: Board): Winner[] {
  const hasThird = board.map(roleOf).some(({ thirdSide, winsAlone }) => thirdSide ?? winsAlone);
  return hasThird ? ["good", "wolves", "other"] : ["good", "wolves"];
}
