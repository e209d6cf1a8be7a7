import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const red = { pile: ["diamond"] };

test("Horsemanship shortens his distance, and adds to a mount", () => {
  expect(play({ 1: "ma-chao, slash" }, ["1 slash at 3"]).hp[2]).toBe(3);
  expect(play({ 1: "ma-chao, slash, wears red-hare" }, ["1 slash at 4"], { size: 8 }).hp[3]).toBe(
    3,
  );
  expect(refusal({ 1: "ma-chao, slash" }, ["1 slash at 4"], { size: 8 })).toBe("wrong-targets");
});

test("on a red Iron Cavalry the target is asked nothing, not even for Eight Trigrams", () => {
  expect(
    play({ 1: "ma-chao, slash", 2: "dodge, wears eight-trigrams" }, ["1 slash at 2"], red),
  ).toMatchObject({ hp: [4, 3, 4, 4], asked: ["1 iron-cavalry"] });
});

test("the Shield still stops a black Slash", () => {
  expect(
    play({ 1: "ma-chao, slash", 2: "wears renwang-shield" }, ["1 slash at 2"], red).hp[1],
  ).toBe(4);
});

test("he judges for every target before any answers, and each has its own result", () => {
  const after = play(
    { 1: "ma-chao, slash, wears sky-halberd", 2: "dodge", 3: "dodge" },
    ["1 slash at 2 3", "2 dodge"],
    { pile: ["club", "heart"] },
  );
  expect(after).toMatchObject({
    asked: ["1 iron-cavalry", "1 iron-cavalry", "2 dodge"],
    hp: [4, 4, 3, 4],
  });
});
