import { roleOf } from "../../roles/index.ts";
import { current } from "../stage.ts";
import type { State } from "../state.ts";

// What may still happen, for all that the whole table knows.

export function mayBeDuel(state: State): boolean {
  const now = current(state);
  if (now.name !== "speeches" || now.topic !== "day") return false;
  return state.duels.length === 0 && state.board.some((card) => roleOf(card).duels);
}

export function mayBeTake({ board, takes }: State): boolean {
  return board.some((card) => roleOf(card).takes && card.count > takes.length);
}
