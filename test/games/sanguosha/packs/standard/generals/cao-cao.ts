import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("Villain gains a trick, which goes on to its other targets", () => {
  const after = play({ 1: "south-invasion", 2: "cao-cao" }, ["1 south-invasion"]);
  expect([after.hand(2), after.hp, after.discards]).toEqual([["south-invasion"], [4, 3, 3, 3], []]);
});

test("Villain gains both cards of a Spear's Slash", () => {
  expect(
    play({ 1: "peach, duel, wears serpent-spear", 2: "cao-cao" }, [
      "1 slash with peach + duel at 2",
    ]).hand(2),
  ).toEqual(["peach", "duel"]);
});

test("Villain gains a Lightning that he survives", () => {
  expect(
    play({ 1: "cao-cao, awaits lightning" }, [], { phase: "judgement", pile: ["♠9"] }).hand(1),
  ).toContain("lightning");
});

test("Villain gains his own Duel, and not the Slashes played in it", () => {
  expect(play({ 1: "cao-cao, duel", 2: "slash" }, ["1 duel at 2", "2 slash"]).hand(1)).toEqual([
    "duel",
  ]);
});

test("Villain has nothing to gain from damage with no card", () => {
  expect(play({ 1: "diao-chan, peach", 2: "cao-cao" }, ["1 sow-discord at 3 2"]).asked).toEqual([]);
});

test("Escort asks the other Wei players in action order, whose own skills count", () => {
  const seats = { 1: "cao-cao", 2: "slash, peach", 3: "xu-chu, peach", 4: "zhen-ji, ♠ duel" };
  const after = play(seats, ["2 slash at 1", "1 escort", "4 dodge with duel"], { turn: 2 });
  expect(after).toMatchObject({
    asked: ["1 dodge", "3 dodge", "4 dodge"],
    hp: [4, 4, 4, 3],
    discards: ["duel", "slash"],
  });
});

test("after Escort fails he may answer himself, and not ask again", () => {
  const seats = { 1: "cao-cao, dodge", 2: "slash", 3: "xu-chu" };
  expect(play(seats, ["2 slash at 1", "1 escort", "1 dodge"], { turn: 2 }).hp[0]).toBe(4);
  expect(refusal(seats, ["2 slash at 1", "1 escort", "1 escort"], { turn: 2 })).toBe("not-offered");
});

test("Escort has a try for each of the two Dodges that Lü Bu asks for", () => {
  const answers = ["2 slash at 1", "1 escort", "3 dodge", "1 escort", "3 dodge"];
  expect(
    play({ 1: "cao-cao", 2: "lu-bu, slash", 3: "xu-chu, dodge, dodge" }, answers, { turn: 2 })
      .hp[0],
  ).toBe(4);
});

test("Escort is the Lord's alone", () => {
  expect(
    refusal({ 1: "slash", 2: "cao-cao, peach", 3: "xu-chu, dodge" }, ["1 slash at 2", "2 escort"]),
  ).toBe("not-offered");
});
