import { bot } from "../../games/sanguosha/bot/bot.ts";
import type { Command } from "../../games/sanguosha/commands.ts";
import type { Fact } from "../../games/sanguosha/facts.ts";
import { sanguosha } from "../../games/sanguosha/game.ts";
import { seatLimits } from "../../games/sanguosha/options.ts";
import type { Prompt } from "../../games/sanguosha/prompts.ts";
import type { State } from "../../games/sanguosha/state.ts";
import type { Simulated } from "./simulate.ts";

export const simulatedSanguosha: Simulated<State, Command, Fact, Prompt> = {
  game: sanguosha,
  bot,
  seats: { ...seatLimits, usual: 8 },
  winners: ["lord", "outlaw", "usurper", "draw"],
  setUpFor: (seats) => ({ type: "set-up", seats, options: {} }),
  winnerOf: ({ ending }) => ending?.winner,
};
