import { expect, test } from "vitest";
import { table } from "../../support/match.ts";

const six = (rules = {}) => table("WW VV seer witch", { sheriff: false, ...rules });

test("good wins when every wolf is out, and its dead win with it", () => {
  const { ending } = six().night({ kill: 3, poison: 1 }).exile(2).state;
  expect(ending).toEqual({ winner: "good", winners: [3, 4, 5, 6], called: null });
});

test("wolves win when every god or every villager is out (屠边)", () => {
  expect(six().night({ kill: 5 }).exile(6).winner).toBe("wolves");
  expect(six().night({ kill: 3 }).exile(4).winner).toBe("wolves");
});

test("equal numbers win nothing", () => {
  expect(six().night({ kill: 3 }).exile(5).winner).toBeNull();
});

test("the knife that takes the last god wins, though poison takes the last wolf (狼刀在先)", () => {
  const match = six().night({ kill: 5 }).exile(1).night({ kill: 6, poison: 2 });
  expect(match.winner).toBe("wolves");
  expect(match.out).toMatchObject({ 2: "poison", 6: "knife" });
});

test("a group that the board lacks is ignored", () => {
  expect(table("WW VVVV", { sheriff: false }).night({ kill: 3 }).winner).toBeNull();
});

test("under 屠城 the wolves need every good seat", () => {
  const noGods = six({ winRule: "all" }).night({ kill: 5 }).exile(6);
  expect(noGods.winner).toBeNull();
  expect(noGods.night({ kill: 3 }).exile(4).winner).toBe("wolves");
});

test("where only the judge ends a match, it outlasts its wolves", () => {
  const match = six({ winRule: "judge" }).night({ poison: 1 }).exile(2).night();
  expect([match.winner, match.at]).toEqual([null, "speeches day"]);
});
