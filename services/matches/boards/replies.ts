import type { Typed } from "../../engine/contract.ts";

export interface SavedBoard {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  /** The game's command that sets up a match: the cards and the house rules. */
  readonly setUp: Typed;
}

export interface SavedBoardsReply {
  readonly boards: readonly SavedBoard[];
}
