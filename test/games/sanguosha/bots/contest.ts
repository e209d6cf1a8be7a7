import { FastSimulator } from "../../../../services/engine/bots/fast-simulator.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { heuristicBot } from "../../../../services/games/sanguosha/bots/bot.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import type { Identity } from "../../../../services/games/sanguosha/rules/options.ts";
import { randomBot } from "../support/random-bot.ts";

/** Each side's wins, where bots hold these identities and every other seat plays at random. */
export function winsWithBotsAs(identities: readonly Identity[], seats: number, matches: number) {
  const dice = seededDice(1);
  const wins = { lord: 0, outlaw: 0, usurper: 0, draw: 0 };
  for (let played = 0; played < matches; played++) {
    const table = new FastSimulator(sanguosha, { type: "set-up", seats, options: {} }, dice);
    table.playOut((seat) => {
      const { identity } = table.state.players[seat - 1];
      return identity && identities.includes(identity) ? heuristicBot : randomBot;
    });
    if (!table.state.ending) throw new Error("A match did not end.");
    wins[table.state.ending.winner]++;
  }
  return wins;
}
