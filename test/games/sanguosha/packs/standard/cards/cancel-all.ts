import { expect, test } from "vitest";
import { decide } from "../../../../../../services/games/sanguosha/rules/decide.ts";

import { play } from "../../../support/scenario.ts";

const holders = { 1: "something-from-nothing", 2: "cancel-all", 3: "cancel-all", 4: "cancel-all" };
const chain = (...seats) => [
  "1 something-from-nothing",
  ...seats.map((seat) => `${seat} cancel-all`),
];

test("an odd chain cancels, and an even one does not", () => {
  const drawn = [chain(2), chain(2, 3), chain(2, 3, 4)].map(
    (answers) => play(holders, answers).handSizes[0],
  );
  expect(drawn).toEqual([0, 2, 0]);
});

test("one who passed may answer the next link, as may the trick's user", () => {
  expect(play(holders, chain(4, 2)).handSizes).toEqual([2, 0, 1, 0]);
  expect(
    play({ ...holders, 1: "something-from-nothing, cancel-all" }, chain(2, 1)).handSizes[0],
  ).toBe(2);
});

test("stops a trick for one target, and the others get windows of their own", () => {
  const after = play({ 1: "south-invasion", 2: "cancel-all", 3: "peach", 4: "peach" }, [
    "1 south-invasion",
    "2 cancel-all on 2",
  ]);
  expect(after.hp).toEqual([4, 4, 3, 3]);
  expect(after.asked).toEqual([
    "window 2",
    "window 2",
    "window 3",
    "3 slash",
    "window 4",
    "4 slash",
  ]);
});

test("of two offered at once, the first in action order is taken and the other stays in hand", () => {
  const state = play(
    { ...holders, 1: "cancel-all", 3: "something-from-nothing" },
    ["3 something-from-nothing"],
    { turn: 3 },
  ).askedAt("window 3");
  const answers = [1, 4].map((seat) => ({
    seat,
    as: "cancel-all",
    cards: state.players[seat - 1].hand,
  }));
  const { facts } = decide(state, { type: "gather", answers }, { now: "", dice: () => 0 });
  expect(facts.filter(({ type }) => type === "moved")).toMatchObject([{ from: { seat: 4 } }]);
});

test("has no window for basic cards, equipment or skills", () => {
  const answers = ["1 self-injury", "1 peach", "1 crossbow", "1 slash at 2"];
  expect(play({ 1: "huang-gai, peach, crossbow", 3: "cancel-all" }, answers).asked).toEqual([]);
});

test("everyone with a hand is asked, until all four lie in plain sight", () => {
  const seats = { 1: "something-from-nothing", 2: "peach" };
  expect(play(seats, chain()).asked).toEqual(["window 1"]);
  expect(play(seats, chain(), { discard: Array(4).fill("cancel-all") }).asked).toEqual([]);
});
