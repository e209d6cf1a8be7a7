import { sanguoshaFigures } from "../../games/sanguosha/statistics/game.ts";
import { werewolfFigures } from "../../games/werewolf/statistics/game.ts";
import type { GameFigures } from "./game.ts";

/** Apart from the list in web/games, so that no other page loads the charts. */
export const gameFigures: readonly [GameFigures, ...GameFigures[]] = [
  werewolfFigures,
  sanguoshaFigures,
];
