import type { ServerGame } from "../server-game.ts";
import { heuristicBot } from "./bots/bot.ts";
import { werewolfSimulation } from "./bots/simulation.ts";
import { coach } from "./coach/coach.ts";
import { oddsCommand } from "./coach/odds/command.ts";
import { demo } from "./demo.ts";
import { formats } from "./formats/formats.ts";
import { publishing } from "./publishing.ts";
import { werewolf } from "./rules/game.ts";
import { commandSchema } from "./rules/schema.ts";
import { werewolfLeagues } from "./scoring/league-presets.ts";
import { werewolfScoring } from "./scoring/scoring.ts";
import { werewolfStatistics } from "./statistics/definition.ts";

export const werewolfServer: ServerGame = {
  game: werewolf,
  commandSchema,
  bot: heuristicBot,
  formats,
  statistics: werewolfStatistics,
  scoring: werewolfScoring,
  leagues: werewolfLeagues,
  publishing,
  coach,
  simulation: werewolfSimulation,
  demo,
  cliCommands: [oddsCommand],
};
