import { werewolfLive } from "../werewolf-live/game.ts";
import type { RoomGame } from "./game.ts";

const games: readonly RoomGame[] = [werewolfLive];

/** The one that a new room starts with. */
export const usualGame: RoomGame = werewolfLive;

export function gameOf(id: string): RoomGame {
  const game = games.find((known) => known.id === id);
  if (!game) throw new Error(`These pages do not know the game ${id}.`);
  return game;
}
