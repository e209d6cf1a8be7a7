import { FastSimulator } from "../../../../services/engine/bots/fast-simulator.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import type { WerewolfBot } from "../../../../services/games/werewolf/bots/context.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import type { BoardPreset } from "../../../../services/games/werewolf/rules/presets.ts";
import { groupAt } from "../../../../services/games/werewolf/rules/seats.ts";

export interface Sides {
  wolves: WerewolfBot;
  good: WerewolfBot;
}

/** How many of these matches the good side wins. */
export function goodWins({ board, rules }: BoardPreset, sides: Sides, matches: number, seed = 1) {
  const dice = seededDice(seed);
  let wins = 0;
  for (let played = 0; played < matches; played++) {
    const table = new FastSimulator(werewolf, { type: "set-up", board, rules }, dice);
    table.playOut((seat) => sides[groupAt(table.state, seat) === "wolf" ? "wolves" : "good"]);
    const winner = table.state.ending?.winner;
    if (!winner) throw new Error("A match did not end.");
    if (winner === "good") wins++;
  }
  return wins;
}
