import { createContext, use } from "react";
import type { GameFigures } from "./game.ts";

export const FiguresContext = createContext<GameFigures | null>(null);

/** The game whose figures the page shows. */
export function useGameFigures(): GameFigures {
  const game = use(FiguresContext);
  if (!game) throw new Error("Figures are shown inside <OfGame>.");
  return game;
}
