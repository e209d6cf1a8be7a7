import { expect, test } from "vitest";
import { play } from "../support/scenario.ts";

const lightning = { phase: "judgement", pile: ["♠9"] };
const twoUsurpers = { size: 6, options: { secondUsurper: true }, turn: 6 };

test("the Lord and his Ministers, dead or alive, win when the last Outlaw and Usurper are gone, and all stops", () => {
  const after = play({ 1: "slash", 2: "dead", 3: "1 hp", 4: "dead" }, ["1 slash at 3"]);
  expect(after).toMatchObject({ winners: ["lord", 1, 2], handSizes: [0, 0, 0, 0] });
});

test("the last Outlaw's death ends nothing while a Usurper lives", () => {
  expect(play({ 1: "duel", 3: "1 hp" }, ["1 duel at 3"])).toMatchObject({
    deaths: [[3, 1]],
    winners: null,
  });
});

test("the Outlaws win when the Lord dies with a Minister alive, even if they are all dead", () => {
  expect(play({ 1: "1 hp", 3: "dead", 4: "slash" }, ["4 slash at 1"], { turn: 4 }).winners).toEqual(
    ["outlaw", 3],
  );
});

test("the Usurper wins the final pair, however the Lord dies", () => {
  const pair = { 2: "dead", 3: "dead" };
  expect(play({ ...pair, 1: "1 hp", 4: "slash" }, ["4 slash at 1"], { turn: 4 }).winners).toEqual([
    "usurper",
    4,
  ]);
  expect(play({ ...pair, 1: "1 hp, awaits lightning" }, [], lightning).winners).toEqual([
    "usurper",
    4,
  ]);
});

test("a card that would kill the Lord and then the last other player ends the match at the Lord", () => {
  const seats = { 1: "1 hp", 2: "1 hp", 3: "dead", 4: "south-invasion" };
  expect(play(seats, ["4 south-invasion"], { turn: 4 })).toMatchObject({
    winners: ["outlaw", 3],
    hp: [0, 1, 0, 4],
  });
  expect(
    play({ ...seats, 1: "minister, 1 hp", 2: "lord, 1 hp" }, ["4 south-invasion"], { turn: 4 })
      .winners,
  ).toEqual(["usurper", 4]);
});

test("two Usurpers are not a team, and a dead one never wins", () => {
  const seats = { 1: "1 hp", 2: "dead", 3: "dead", 4: "dead", 6: "slash" };
  expect(play(seats, ["6 slash at 1"], twoUsurpers).winners).toEqual(["outlaw", 3, 4]);
  expect(play({ ...seats, 5: "dead" }, ["6 slash at 1"], twoUsurpers).winners).toEqual([
    "usurper",
    6,
  ]);
});
