import { expect, test } from "vitest";
import { table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const match = table("WW V hidden-wolf VVVV seer witch hunter psychic", { sheriff: false });

test("he checks as good, but the psychic sees his card", () => {
  expect(match.night({ check: 4, commune: 4 }).state.acts).toMatchObject([
    { skill: "check", finding: "good" },
    { skill: "commune", finding: "wolf", role: "hidden-wolf" },
  ]);
});

test("the match goes on while he lives, and he has the knife once the pack is out", () => {
  const alone = match.night({ poison: 1 }).exile(2).night({ kill: 5 });
  expect([alone.winner, alone.state.acts.at(-1)?.seats]).toEqual([null, [4]]);
  expect(alone.exile(4).winner).toBe("good");
});

test("wolves outside the pack share the knife once it is out", () => {
  const heirs = table("W hidden-wolf gargoyle VVV seer", { sheriff: false }).night().exile(1);
  expect(heirs.night({ kill: 4 }).state.acts).toMatchObject([{ seats: [2, 3] }]);
});

test("he cannot explode", () => {
  expect(match.night().refusalOf({ type: "explode", seat: 4 })).toBe("cannot-explode");
});

test("he knows the pack, but not its knife, and neither it nor the seer knows him", () => {
  expect(Object.keys(match.night().knownTo(4).roles)).toEqual(["1", "2", "4"]);
  const moved = table("WW hidden-wolf V VVVV seer witch hunter psychic", { sheriff: false });
  expect(whoCanTell(match.night({ check: 4 }), moved.night({ check: 4 }))).toEqual([3, 4]);
  expect(whoCanTell(match.night({ kill: 5, save: true }), match.night())).toEqual([1, 2, 10]);
});
