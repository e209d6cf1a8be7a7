import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("a holder who will not Slash hands the weapon over, even when the user named himself", () => {
  const after = play({ 1: "borrowed-weapon", 2: "slash, wears crossbow" }, [
    "1 borrowed-weapon at 2 1",
  ]);
  expect([after.hand(1), after.worn(2)]).toEqual([["crossbow"], []]);
});

test("the Slash is wholly the holder's: he keeps the weapon, and has the reward", () => {
  const after = play({ 1: "borrowed-weapon", 2: "slash, wears crossbow", 3: "1 hp" }, [
    "1 borrowed-weapon at 2 3",
    "2 slash",
  ]);
  expect(after).toMatchObject({ deaths: [[3, 2]], handSizes: [0, 3, 0, 0] });
  expect(after.worn(2)).toEqual(["crossbow"]);
});

test("needs a holder of a weapon, and a victim in that holder's range", () => {
  expect(refusal({ 1: "borrowed-weapon, wears crossbow" }, ["1 borrowed-weapon at 2 3"])).toBe(
    "not-offered",
  );
  expect(refusal({ 1: "borrowed-weapon", 2: "wears crossbow" }, ["1 borrowed-weapon at 2 4"])).toBe(
    "wrong-targets",
  );
});

test("has one window, which is the holder's", () => {
  const seats = { 1: "borrowed-weapon", 2: "wears crossbow", 4: "cancel-all" };
  expect(play(seats, ["1 borrowed-weapon at 2 3"]).asked).toEqual(["window 2"]);
  expect(play(seats, ["1 borrowed-weapon at 2 3", "4 cancel-all"]).worn(2)).toEqual(["crossbow"]);
});

test("the weapon must be given if the victim can no longer be targeted", () => {
  const after = play({ 1: "zhuge-liang, borrowed-weapon", 2: "slash, wears crossbow" }, [
    "1 borrowed-weapon at 2 1",
  ]);
  expect(after.asked).not.toContain("2 slash");
  expect(after.hand(1)).toEqual(["crossbow"]);
});
