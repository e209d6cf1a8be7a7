import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

test("each other player, in action order, plays a Slash or takes 1", () => {
  const after = play({ 3: "south-invasion", 1: "slash" }, ["3 south-invasion", "1 slash"], {
    turn: 3,
  });
  expect(after.all("damaged")).toMatchObject([
    { seat: 4, source: 3 },
    { seat: 2, source: 3 },
  ]);
});

test("goes on after its user has died, with no source", () => {
  const after = play({ 3: "1 hp, south-invasion", 4: "xiahou-dun" }, ["3 south-invasion"], {
    turn: 3,
  });
  expect(after.all("damaged").map(({ seat, source }) => [seat, source])).toEqual([
    [4, 3],
    [3, 4],
    [1, null],
    [2, null],
  ]);
});
