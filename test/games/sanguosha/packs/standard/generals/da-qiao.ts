import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const beauty = "1 indulgence with dodge at 2";

test("Beauty's card is Indulging in Pleasure while it lies there, and itself again in a hand", () => {
  const seats = { 1: "da-qiao, ♦ dodge, stealing, indulgence" };
  expect(refusal(seats, [beauty, "1 indulgence at 2"])).toBe("wrong-targets");
  expect(play(seats, [beauty, "1 stealing at 2"]).hand(1)).toEqual(["indulgence", "dodge"]);
  expect(play(seats, [beauty], { turns: 2 }).skipped).toEqual(["play"]);
});

test("Beauty takes any diamond, equipped or not, and no heart", () => {
  const seats = { 1: "da-qiao, ♥ dodge, wears zixing" };
  expect(play(seats, ["1 indulgence with zixing at 2"]).awaiting(2)).toEqual(["indulgence"]);
  expect(refusal(seats, [beauty])).toBe("wrong-cards");
});

test("Redirect passes a Slash to one in her range, and its user stays the source", () => {
  const after = play({ 1: "slash", 2: "da-qiao, peach", 3: "1 hp" }, [
    "1 slash at 2",
    "2 redirect at 3",
  ]);
  expect(after).toMatchObject({ deaths: [[3, 1]], handSizes: [3, 0, 0, 0] });
});

test("Redirect never passes it back to its user", () => {
  expect(refusal({ 1: "slash", 2: "da-qiao, peach" }, ["1 slash at 2", "2 redirect at 1"])).toBe(
    "wrong-targets",
  );
});

test("her range is measured without the card that she discards", () => {
  const answers = ["1 slash at 2", "2 redirect at 4"];
  expect(refusal({ 1: "slash", 2: "da-qiao, wears qilin-bow" }, answers)).toBe("wrong-targets");
  expect(play({ 1: "slash", 2: "da-qiao, peach, wears qilin-bow" }, answers).hp[3]).toBe(3);
});

test("one who is a target already faces two separate Slashes", () => {
  const seats = { 1: "slash, wears sky-halberd", 2: "da-qiao, peach", 3: "dodge" };
  expect(play(seats, ["1 slash at 2 3", "2 redirect at 3", "3 dodge"]).hp).toEqual([4, 3, 3, 4]);
});

test("the second of them passes over a target whom the first has killed", () => {
  const after = play({ 1: "slash, wears sky-halberd", 2: "da-qiao, peach", 3: "1 hp" }, [
    "1 slash at 2 3",
    "2 redirect at 3",
  ]);
  expect(after).toMatchObject({ hp: [4, 3, 0, 4], handSizes: [3, 0, 0, 0] });
});
