import type { ServerGame } from "../server-game.ts";
import { heuristicBot } from "./bots/bot.ts";
import { werewolfSimulation } from "./bots/simulation.ts";
import { oddsCommand } from "./coach/odds/command.ts";
import { werewolfPlayouts } from "./coach/playout/rules.ts";
import { slipsOf } from "./coach/playout/slips.ts";
import { teaching } from "./coach/teaching/teaching.ts";
import { demo } from "./demo.ts";
import { formats } from "./formats/formats.ts";
import { werewolf } from "./rules/game.ts";
import { commandSchema } from "./rules/schema.ts";
import { werewolfScoring } from "./scoring/scoring.ts";
import { werewolfStatistics } from "./statistics/definition.ts";

export const werewolfServer: ServerGame = {
  game: werewolf,
  commandSchema,
  bot: heuristicBot,
  formats,
  statistics: werewolfStatistics,
  scoring: werewolfScoring,
  coach: { teaching, playoutRules: werewolfPlayouts, slipsOf },
  simulation: werewolfSimulation,
  demo,
  cliCommands: [oddsCommand],
};
