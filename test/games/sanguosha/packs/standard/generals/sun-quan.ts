import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const dying = { 1: "sun-quan, 1 hp, peach", 2: "slash, duel", 3: "gan-ning, peach", 4: "peach" };
const savedBy = (seat, seats = dying) =>
  play(seats, ["2 slash at 1", `${seat} peach`], { turn: 2 });

test("Balance trades cards, held or equipped, once in a Play phase", () => {
  const seats = { 1: "sun-quan, peach, duel, wears dilu" };
  expect(play(seats, ["1 balance with peach + dilu"]).hand(1)).toEqual(["duel", "slash", "slash"]);
  expect(refusal(seats, ["1 balance", "1 balance"])).toBe("not-offered");
});

test("Rescue doubles the Peach of another Wu player, even an Outlaw's", () => {
  expect(savedBy(3)).toMatchObject({ hp: [2, 4, 4, 4], asked: ["1 dodge", "2 peach", "3 peach"] });
});

test("Rescue doubles neither his own Peach nor another kingdom's", () => {
  expect([savedBy(1).hp[0], savedBy(4).hp[0]]).toEqual([1, 1]);
});

test("Rescue is the Lord's alone", () => {
  expect(savedBy(3, { ...dying, 1: "minister, sun-quan, 1 hp", 2: "lord, slash" }).hp[0]).toBe(1);
});
