import { sanguoshaLive } from "../../games/sanguosha/live/game.ts";
import { werewolfLive } from "../../games/werewolf/live/game.ts";
import type { RoomGame } from "./game.ts";

export const roomGames: readonly RoomGame[] = [werewolfLive, sanguoshaLive];

/** The one that a new room starts with. */
export const usualGame: RoomGame = werewolfLive;

export function gameOf(id: string): RoomGame {
  const game = roomGames.find((known) => known.id === id);
  if (!game) throw new Error(`These pages do not know the game ${id}.`);
  return game;
}
