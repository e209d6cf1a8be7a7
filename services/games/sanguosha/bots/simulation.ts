import type { GameSimulation } from "../../../simulation/simulate.ts";
import type { Command } from "../rules/commands.ts";
import type { Fact } from "../rules/facts.ts";
import { sanguosha } from "../rules/game.ts";
import { seatLimits } from "../rules/options.ts";
import type { Prompt } from "../rules/prompts.ts";
import type { State } from "../rules/state.ts";
import { heuristicBot } from "./bot.ts";

export const sanguoshaSimulation: GameSimulation<State, Command, Fact, Prompt> = {
  game: sanguosha,
  bot: heuristicBot,
  seats: { ...seatLimits, usual: 8 },
  winners: ["lord", "outlaw", "usurper", "draw"],
  setUpFor: (seats) => ({ type: "set-up", seats, options: {} }),
  winnerOf: ({ ending }) => ending?.winner,
};
