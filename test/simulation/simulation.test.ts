import { describe, expect, test } from "vitest";
import { FastSimulator } from "../../services/engine/bots/fast-simulator.ts";
import { RecordingSimulator } from "../../services/engine/bots/recording-simulator.ts";
import { seededDice } from "../../services/engine/dice.ts";
import { games } from "../../services/games/index.ts";
import { simulate } from "../../services/simulation/simulate.ts";

describe.each(games)("$game.id", ({ simulation: simulated }) => {
  const { game, bot, seats: sizes } = simulated;

  test("bots finish their matches at a table of any size", () => {
    for (let seats = sizes.least; seats <= sizes.most; seats++) {
      const tally = simulate(simulated, { matches: 2, seats, seed: seats });
      expect(tally, `${seats} seats`).toMatchObject({ matches: 2, finished: 2 });
    }
  });

  test("the same seed gives the same matches, and either main side can win", () => {
    const play = (seed: number) => simulate(simulated, { matches: 16, seats: 7, seed });
    const played = play(7);
    expect(play(7)).toEqual(played);
    expect(play(8)).not.toEqual(played);
    expect(Math.min(...Object.values(played.wins).slice(0, 2))).toBeGreaterThan(1);
  });

  test("a table that keeps no record plays the very match that a room's rules give", () => {
    for (const seed of [1, 2, 3]) {
      const setUp = simulated.setUpFor(sizes.usual);
      const { record } = new RecordingSimulator(game, setUp, seededDice(seed)).playOut(() => bot);
      const quick = new FastSimulator(game, setUp, seededDice(seed)).playOut(() => bot);
      expect(quick.facts).toEqual(record.steps.flatMap(({ facts }) => facts));
      expect(quick.length).toBe(record.length);
    }
  });
});
