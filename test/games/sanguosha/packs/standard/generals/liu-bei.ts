import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const give = "1 benevolence at 2";
const court = { 1: "liu-bei", 2: "zhang-fei, peach", 3: "guan-yu, peach, ♠ slash" };

test("Benevolence heals once, on the second card given", () => {
  const hpAfter = (gifts) =>
    play({ 1: "liu-bei, 1 hp, slash, slash, slash, slash" }, Array(gifts).fill(give)).hp[0];
  expect([1, 2, 3, 4].map(hpAfter)).toEqual([1, 2, 2, 2]);
});

test("Benevolence gives face down", () => {
  const after = play({ 1: "liu-bei, peach" }, [give]);
  expect([after.seenToReach(2, 2), after.seenToReach(2, 3)]).toEqual([["peach"], [null]]);
});

test("Rouse asks the Shu players in order, and the Slash is his own, penalty and all", () => {
  const after = play({ ...court, 1: "liu-bei, duel", 2: "zhang-fei, 1 hp, duel" }, [
    "1 rouse at 2",
    "3 slash with peach",
  ]);
  expect(after.asked.slice(0, 2)).toEqual(["2 slash", "3 slash"]);
  expect([after.deaths, after.hand(1)]).toEqual([[[2, 1]], []]);
});

test("Rouse keeps to his range and his limit, and to the card's colour", () => {
  expect(refusal(court, ["1 rouse at 3"])).toBe("wrong-targets");
  expect(refusal(court, ["1 rouse at 4", "3 slash", "1 rouse at 4"])).toBe("not-offered");
  expect(play({ ...court, 4: "wears renwang-shield" }, ["1 rouse at 4", "3 slash"]).hp[3]).toBe(4);
});

test("a failed Rouse spends nothing, and waits until he has done something else", () => {
  const seats = { ...court, 1: "liu-bei, slash" };
  expect(play(seats, ["1 rouse at 4", "1 slash at 4"]).hp[3]).toBe(3);
  expect(refusal(seats, ["1 rouse at 4", "1 rouse at 4"])).toBe("not-offered");
  expect(play(seats, ["1 rouse at 4", give, "1 rouse at 4", "2 slash"]).hp[3]).toBe(3);
});

test("Rouse answers a Duel", () => {
  expect(
    play({ ...court, 4: "duel" }, ["4 duel at 1", "1 rouse", "3 slash"], { turn: 4 }).hp,
  ).toEqual([4, 4, 4, 3]);
});
