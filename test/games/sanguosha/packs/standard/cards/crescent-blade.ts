import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const armed = "slash, slash, slash, wears crescent-blade";

test("a dodged Slash may be followed by another, again and again", () => {
  const answers = ["1 slash at 3", "3 dodge", "1 slash", "3 dodge", "1 slash"];
  expect(play({ 1: armed, 3: "dodge, dodge" }, answers).hp).toEqual([4, 4, 3, 4]);
});

test("the next Slash is for the same target alone", () => {
  expect(refusal({ 1: armed, 3: "dodge" }, ["1 slash at 3", "3 dodge", "1 slash at 2"])).toBe(
    "wrong-targets",
  );
});

test("a target who dodged by Eight Trigrams judges afresh", () => {
  const after = play({ 1: armed, 2: "wears eight-trigrams" }, ["1 slash at 2", "1 slash"], {
    pile: ["heart", "club"],
  });
  expect(after).toMatchObject({ judged: { length: 2 }, hp: [4, 3, 4, 4] });
});

test("a Slash that the Shield stopped was not dodged", () => {
  expect(play({ 1: armed, 2: "wears renwang-shield" }, ["1 slash at 2"]).asked).toEqual([]);
});

test("the target must still be legal", () => {
  expect(play({ 1: armed, 2: "zhuge-liang, dodge" }, ["1 slash at 2", "2 dodge"]).asked).toEqual([
    "2 dodge",
  ]);
});

test("it follows a redirected Slash at any distance", () => {
  const seats = { 1: armed, 2: "da-qiao, peach, wears qilin-bow", 5: "dodge" };
  expect(
    play(seats, ["1 slash at 2", "2 redirect with peach at 5", "5 dodge", "1 slash"], { size: 8 })
      .hp[4],
  ).toBe(3);
});
