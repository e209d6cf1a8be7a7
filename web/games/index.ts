import type { PageGame } from "./game.ts";
import { sanguoshaPages } from "./sanguosha/index.ts";
import { werewolfPages } from "./werewolf/index.ts";

export const pageGames: readonly PageGame[] = [werewolfPages, sanguoshaPages];

/** The one that a page shows until another is chosen. */
export const usualPageGame: PageGame = werewolfPages;

/** For an id from an address, which may name none. */
export function findPageGame(id: string): PageGame | undefined {
  return pageGames.find((game) => game.id === id);
}

/** For an id from the server. */
export function pageGame(id: string): PageGame {
  const game = findPageGame(id);
  if (!game) throw new Error(`These pages do not know the game ${id}.`);
  return game;
}
