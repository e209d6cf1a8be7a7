import { describe, expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Each god is next to a wolf: seer 1, witch 3, guard 5, hunter 7. Villagers 4 and 8 to 11.
const layout = "seer wolf-king witch V guard W hunter VVVV W";
const { out, fault, use, play, news } = sheetsOn(layout, { puppet: true });

test("on night 1 the pack must pick a good seat next to a wolf, round the table's end too", () => {
  expect(fault(night())).toBe("rounds[0].night.puppet must-act");
  expect(fault(night({ puppet: 9 }))).toBe("rounds[0].night.puppet not-beside-wolf");
  expect(sheetsOn("WW VVV seer", { puppet: true }).fault(night({ puppet: 2 }))).toBe(
    "rounds[0].night.puppet not-beside-wolf",
  );
  expect(
    sheetsOn("WW VVV seer", { puppet: true }).use("puppet", night({ puppet: 6 }))?.target,
  ).toBe(6);
  expect(fault(round({ puppet: 11 }), night({ puppet: 7 }))).toBe(
    "rounds[1].night.puppet first-night-only",
  );
});

test("without the switch there is none", () => {
  expect(sheetsOn(layout).fault(night({ puppet: 11 }))).toBe("rounds[0].night.puppet no-puppet");
});

test("it checks as a wolf from that night", () => {
  expect(use("check", night({ puppet: 11, check: 11 }))?.finding).toBe("wolf");
});

test("a puppet seer's answers are reversed", () => {
  const answer = (check: number) => use("check", night({ puppet: 1, check }))?.finding;
  expect([answer(2), answer(4)]).toEqual(["good", "wolf"]);
});

test("a puppet witch is shown the knife, and spends her potions to no effect", () => {
  expect(news(3, night({ puppet: 3, kill: 4 }))).toEqual([{ about: "knife", seat: 4 }]);
  expect(out(round({ puppet: 3, kill: 4, save: true }), night({ poison: 6 }))).toEqual({
    4: "knife 1",
  });
  expect(out(night({ puppet: 3, kill: 4, save: true, guard: 4 }))).toEqual({});
  expect(fault(round({ puppet: 3, poison: 6 }), night({ poison: 6 }))).toBe(
    "rounds[1].night.poison poison-spent",
  );
});

test("a puppet guard guards to no effect, even when he is called before the pack", () => {
  const guardFirst = sheetsOn(layout, { puppet: true, nightOrder: "guard-first" });
  expect(guardFirst.out(night({ puppet: 5, kill: 4, guard: 4 }))).toEqual({ 4: "knife 1" });
  expect(out(night({ puppet: 5, kill: 4, guard: 4, save: true }))).toEqual({});
  expect(fault(round({ puppet: 5, guard: 4 }), night({ guard: 4 }))).toBe(
    "rounds[1].night.guard guarded-twice",
  );
});

test("a puppet hunter's shot is legal where any hunter's is, and kills nobody", () => {
  expect(out(night({ puppet: 7, kill: 7 }, { shots: { 7: 6 } }))).toEqual({ 7: "knife 1" });
  expect(fault(night({ puppet: 7, poison: 7 }, { shots: { 7: 6 } }))).toBe(
    "rounds[0].shots poisoned-hunter",
  );
});

test("it cannot explode", () => {
  expect(fault(round({ puppet: 11 }, { explode: 11 }))).toBe(
    "rounds[0].day.explode cannot-explode",
  );
});

test("it is never told, and only the pack knows it", () => {
  const acts = { kill: 9, guard: 4 };
  const [hunter, guard] = [7, 5].map((puppet) => play(round({ puppet, ...acts }), night()));
  expect(whoCanTell(hunter, guard)).toEqual([2, 6, 12]);
});

describe("in the win check", () => {
  const small = sheetsOn("W seer VV witch V", { puppet: true });
  const packOut = round({ puppet: 6 }, exile(1));

  test("it is no god or villager, and wins with the wolves", () => {
    expect(small.ending(night({ puppet: 2, kill: 5 }))).toMatchObject({
      winner: "wolves",
      winners: [1, 2],
    });
    expect(small.winner(round({ puppet: 6, kill: 3 }, exile(4)))).toBe("wolves");
  });

  test("it must be out for good to win, and never has the knife", () => {
    expect(small.winner(packOut)).toBeNull();
    expect(small.fault(packOut, night({ kill: 3 }))).toBe("rounds[1].night.kill role-is-out");
    expect(small.ending(packOut, round({}, exile(6)))).toMatchObject({
      winner: "good",
      winners: [2, 3, 4, 5],
    });
  });
});
