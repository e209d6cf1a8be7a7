import type { GameFigures } from "./game.ts";
import { sanguoshaFigures } from "./sanguosha/game.ts";
import { werewolfFigures } from "./werewolf/game.ts";

/** Apart from the list in web/games, so that no other page loads the charts. */
export const gameFigures: readonly [GameFigures, ...GameFigures[]] = [
  werewolfFigures,
  sanguoshaFigures,
];
