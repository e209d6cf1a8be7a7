import type { ServerGame } from "../server-game.ts";
import { heuristicBot } from "./bots/bot.ts";
import { sanguoshaSimulation } from "./bots/simulation.ts";
import { coach } from "./coach/coach.ts";
import { demo } from "./demo.ts";
import { formats } from "./formats/formats.ts";
import { sanguosha } from "./rules/game.ts";
import { commandSchema } from "./rules/schema.ts";
import { sanguoshaScoring } from "./scoring/scoring.ts";
import { sanguoshaStatistics } from "./statistics/definition.ts";

export const sanguoshaServer: ServerGame = {
  game: sanguosha,
  commandSchema,
  bot: heuristicBot,
  formats,
  statistics: sanguoshaStatistics,
  scoring: sanguoshaScoring,
  coach,
  simulation: sanguoshaSimulation,
  demo,
};
