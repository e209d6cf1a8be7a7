import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const mounted = "guan-yu, peach, dodge, wears ♦ crossbow, wears red-hare";

test("Warrior Saint uses or plays a red card, held or equipped, as a Slash", () => {
  expect(play({ 1: mounted }, ["1 slash with red-hare at 2"]).hp[1]).toBe(3);
  expect(
    play({ 1: "south-invasion", 2: mounted }, ["1 south-invasion", "2 slash with peach"]).hp[1],
  ).toBe(4);
  expect(refusal({ 1: `${mounted}, ♠ duel` }, ["1 slash with duel at 2"])).toBe("wrong-cards");
});

test("a mount that is the Slash does not carry it", () => {
  expect(refusal({ 1: mounted }, ["1 slash with red-hare at 3"])).toBe("wrong-targets");
  expect(play({ 1: mounted }, ["1 slash with peach at 3"]).hp[2]).toBe(3);
});

test("a Crossbow that is the Slash does not lift the limit", () => {
  const first = "1 slash with peach at 2";
  expect(refusal({ 1: mounted }, [first, "1 slash with crossbow at 2"])).toBe("wrong-cards");
  expect(play({ 1: mounted }, [first, "1 slash with dodge at 2"]).hp[1]).toBe(2);
});

test("a weapon that is the Slash gives it neither range nor effect", () => {
  const seats = { 1: "guan-yu, wears qilin-bow", 2: "wears red-hare" };
  expect(refusal(seats, ["1 slash with qilin-bow at 3"])).toBe("wrong-targets");
  expect(play(seats, ["1 slash with qilin-bow at 2"]).asked).toEqual([]);
});
