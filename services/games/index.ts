import { sanguoshaServer } from "./sanguosha/index.ts";
import { gameAmong, type ServerGame } from "./server-game.ts";
import { werewolfServer } from "./werewolf/index.ts";

/** The server's only list of games. The first is the default, wherever no game is named. */
export const games: readonly [ServerGame, ...ServerGame[]] = [
  // One a line.
  werewolfServer,
  sanguoshaServer,
];

export function serverGame(id = games[0].game.id): ServerGame {
  return gameAmong(games, id);
}

/** For an id that may be no game's. */
export function findServerGame(id: string): ServerGame | undefined {
  return games.find(({ game }) => game.id === id);
}
