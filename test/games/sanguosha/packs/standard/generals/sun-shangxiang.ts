import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const hand = "slash, slash, slash, slash";

test("Marriage heals a wounded man, and her too if she is wounded", () => {
  expect(
    play({ 1: `sun-shangxiang, 1 hp, ${hand}`, 3: "1 hp" }, ["1 marriage at 3"]),
  ).toMatchObject({ hp: [2, 4, 2, 4], handSizes: [2, 0, 0, 0] });
  expect(play({ 1: `sun-shangxiang, ${hand}`, 3: "1 hp" }, ["1 marriage at 3"]).hp).toEqual([
    3, 4, 2, 4,
  ]);
});

test("Marriage is not for a woman or an unhurt man, and is once in a Play phase", () => {
  const seats = { 1: `sun-shangxiang, ${hand}`, 2: "zhen-ji, 1 hp", 3: "1 hp" };
  for (const seat of [2, 4])
    expect(refusal(seats, [`1 marriage at ${seat}`])).toBe("wrong-targets");
  expect(refusal(seats, ["1 marriage at 3", "1 marriage at 3"])).toBe("not-offered");
});

test("Warrior Lady draws 2 for a card that is replaced, taken or handed over", () => {
  expect(play({ 1: "sun-shangxiang, jueying, wears dilu" }, ["1 jueying"]).handSizes[0]).toBe(2);
  const seats = { 1: "stealing, borrowed-weapon", 2: "sun-shangxiang, wears crossbow" };
  for (const answer of ["1 stealing at 2", "1 borrowed-weapon at 2 3"])
    expect(play(seats, [answer]).handSizes[1]).toBe(2);
});

test("Warrior Lady draws for each card of the Lord's penalty, and for none at her death", () => {
  const armed = "sun-shangxiang, wears crossbow, wears red-hare";
  expect(play({ 1: `${armed}, slash`, 2: "1 hp" }, ["1 slash at 2"]).handSizes[0]).toBe(4);
  expect(play({ 1: "slash", 4: `${armed}, 1 hp` }, ["1 slash at 4"]).asked).toEqual([]);
});
