import { expect, test } from "vitest";
import { simulate } from "../../services/records/simulation/simulate.ts";

test("bots finish their matches at a table of any size", () => {
  for (let seats = 6; seats <= 18; seats++) {
    expect(simulate(2, seats, seats), `${seats} seats`).toMatchObject({ matches: 2, finished: 2 });
  }
});

test("the same seed gives the same matches, and either side can win", () => {
  const played = simulate(20, 9, 7);
  expect(simulate(20, 9, 7)).toEqual(played);
  expect(simulate(20, 9, 8)).not.toEqual(played);
  expect(Math.min(played.wins.wolves, played.wins.good)).toBeGreaterThan(2);
});
