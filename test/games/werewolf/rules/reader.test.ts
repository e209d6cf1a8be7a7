import { expect, test } from "vitest";
import { RecordingSimulator } from "../../../../services/engine/bots/recording-simulator.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { setUpFor } from "../../../../services/games/werewolf/bots/simulation.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { werewolfReader } from "../../../../services/games/werewolf/rules/reader.ts";
import { randomBot } from "../support/random-bot.ts";

test("a live match reads the same without the rules of live play, whole or cut short", () => {
  const table = new RecordingSimulator(werewolf, setUpFor(9), seededDice(1));
  const { events } = table.playOut(() => randomBot);
  for (const log of [events, events.slice(0, events.length >> 1)]) {
    const { steps, state, undos } = foldRecord(werewolf, log);
    expect(steps.length).toBeGreaterThan(5);
    expect(foldRecord(werewolfReader, log)).toMatchObject({ steps, state, undos });
  }
});
