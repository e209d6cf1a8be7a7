import { createContext, use } from "react";
import type { GameFigures } from "./game.ts";

export const ShownGame = createContext<GameFigures | null>(null);

/** The game whose figures the page shows. */
export function useGame(): GameFigures {
  const game = use(ShownGame);
  if (!game) throw new Error("Figures are shown inside <OfGame>.");
  return game;
}
