import { RecordingSimulator } from "../../../../services/engine/bots/recording-simulator.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { heuristicBot } from "../../../../services/games/sanguosha/bots/bot.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";

/** A bots' match of Sanguosha, whose `whole` is its log as a room stores it. */
export function botLog(seats: number, seed: number) {
  const table = new RecordingSimulator(
    sanguosha,
    { type: "set-up", seats, options: {} },
    seededDice(seed),
  );
  const { events, record } = table.playOut(() => heuristicBot);
  return { record, whole: { game: sanguosha, fingerprint: null, events, texts: {}, players: [] } };
}
