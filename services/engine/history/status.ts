import type { Game, Outline, Result } from "../contract.ts";
import type { MatchRecord } from "./record.ts";

// Ask these, and not the game, about a stored match: one with only a result has no state.

type Standing<State> = Pick<MatchRecord<State>, "state" | "bareResult">;

export function outlineOf<State>(
  game: Pick<Game<State>, "outline">,
  { state, bareResult }: Standing<State>,
): Outline {
  if (!bareResult) return game.outline(state);
  return { seats: bareResult.seats.length, board: bareResult.board, round: 0, over: true };
}

/** Null until the match is over. */
export function resultOf<State>(
  game: Pick<Game<State>, "result">,
  { state, bareResult }: Standing<State>,
): Result | null {
  return bareResult ?? game.result(state);
}
