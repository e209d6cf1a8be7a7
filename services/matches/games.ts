import type { z } from "zod";
import type { Bot } from "../engine/bots/bot.ts";
import type { Game, Typed } from "../engine/contract.ts";

export interface PlayableGame {
  readonly game: Game;
  readonly commandSchema: z.ZodType<Typed>;
  readonly bot: Bot;
}

/** The games that this process knows. They are handed in, so that nothing here names one. */
export type Games = readonly PlayableGame[];

export function gameAmong(games: Games, id: string): PlayableGame {
  const found = games.find(({ game }) => game.id === id);
  if (!found) throw new Error(`A match of "${id}" is stored, which this Fupan does not know.`);
  return found;
}
