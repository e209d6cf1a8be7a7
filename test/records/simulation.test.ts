import { expect, test } from "vitest";
import { simulate } from "../../services/records/simulation/simulate.ts";

test("bots finish their matches at a table of any size", () => {
  for (let seats = 6; seats <= 18; seats++) {
    expect(simulate(5, seats, seats), `${seats} seats`).toMatchObject({ matches: 5, finished: 5 });
  }
});

test("the same seed gives the same matches, and either side can win", () => {
  const played = simulate(40, 12, 7);
  expect(simulate(40, 12, 7)).toEqual(played);
  expect(simulate(40, 12, 8)).not.toEqual(played);
  expect(Math.min(played.wins.wolves, played.wins.good)).toBeGreaterThan(5);
});
