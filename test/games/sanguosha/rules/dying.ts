import { expect, test } from "vitest";
import { play } from "../support/scenario.ts";

const struck = { turn: 3, phase: "judgement", pile: ["♠9"] };

test("rescuers are asked once round from the turn's player, the victim in his ordinary place", () => {
  const seats = { 1: "duel", 2: "1 hp, duel", 3: "slash, duel", 4: "harvest" };
  expect(play(seats, ["3 slash at 2"], { turn: 3 }).asked).toEqual([
    "2 dodge",
    "3 peach",
    "4 peach",
    "1 peach",
    "2 peach",
  ]);
});

test("HP falls below 0, each point needs a Peach, and the asking stops at 1", () => {
  const seats = { 1: "peach, peach", 2: "peach", 3: "1 hp, awaits lightning", 4: "peach, peach" };
  expect(play(seats, ["4 peach", "4 peach", "1 peach"], struck)).toMatchObject({
    hp: [4, 4, 1, 4],
    asked: ["window 3", "4 peach", "4 peach", "1 peach"],
  });
});

test("one who has passed is not asked again, and Peaches that were too few stay spent", () => {
  const after = play({ 1: "peach", 3: "2 hp, awaits lightning", 4: "peach" }, ["1 peach"], struck);
  expect(after).toMatchObject({
    asked: ["window 3", "4 peach", "1 peach"],
    deaths: [[3, null]],
    handSizes: [0, 0, 0, 1],
  });
});

test("the dead lose their hand, equipment and judgement area", () => {
  const after = play({ 1: "slash", 4: "1 hp, duel, wears red-hare, awaits lightning" }, [
    "1 slash at 4",
  ]);
  expect(after.discards).toEqual(["duel", "red-hare", "lightning", "slash"]);
});

test("whoever kills an Outlaw draws 3, even another Outlaw", () => {
  expect(play({ 3: "slash", 4: "1 hp" }, ["3 slash at 4"], { size: 5, turn: 3 }).handSizes[2]).toBe(
    3,
  );
});

test("a Lord who kills a Minister loses his hand and equipment, and keeps his judgement area", () => {
  const after = play({ 1: "slash, duel, wears dilu, awaits lightning", 2: "1 hp" }, [
    "1 slash at 2",
  ]);
  expect([after.hand(1), after.worn(1), after.awaiting(1)]).toEqual([[], [], ["lightning"]]);
});

test("no other death is rewarded or punished", () => {
  expect(play({ 1: "slash, duel", 4: "1 hp" }, ["1 slash at 4"]).hand(1)).toEqual(["duel"]);
  expect(play({ 3: "slash, duel", 2: "1 hp" }, ["3 slash at 2"], { turn: 3 }).hand(3)).toEqual([
    "duel",
  ]);
});
