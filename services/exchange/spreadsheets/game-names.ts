import type { Game } from "../../engine/contract.ts";
import type { GivenSeat } from "../../engine/history/result-only.ts";
import type { Wording } from "../../engine/wording.ts";

/** How the tables of one game spell things. */
export interface SpreadsheetNames {
  readonly game: Game;
  role(name: string): string | undefined;
  /** For a role that the game does not have. Null if it takes none. */
  customRole(name: string): string | null;
  side(name: string): Pick<GivenSeat, "side" | "group"> | undefined;
  /** The side that lost to this winner, if only one can have. */
  loser(winner: string): string | undefined;
  /** The winner of a match that nobody won, if the game has such. */
  readonly draw?: string;
  general?(name: string): string;
  generalName?(id: string): Wording;
}
