import { describe, expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Each of witch 1, seer 3, hunter 4 and villager 6 is next to a wolf: 2, 5 or the gargoyle 10.
const layout = "witch W seer hunter W VVV gravekeeper awakened-gargoyle";
const { out, fault, use, news, play, ending, winner } = sheetsOn(layout);

test("on night 1 he must convert a good seat next to any wolf", () => {
  expect(fault(night())).toBe("rounds[0].night.convert must-act");
  for (const convert of [7, 2]) {
    expect(fault(night({ convert }))).toBe("rounds[0].night.convert not-beside-wolf");
  }
  expect(fault(round({ convert: 1 }), night({ convert: 3 }))).toBe(
    "rounds[1].night.convert first-night-only",
  );
});

test("it is told, and is a wolf from that dawn", () => {
  expect(news(6, night({ convert: 6 }))).toMatchObject([{ about: "company", seats: [] }]);
  expect(use("check", night({ convert: 6, check: 6 }))?.finding).toBe("good");
  expect(use("check", round({ convert: 6 }), night({ check: 6 }))?.finding).toBe("wolf");
  expect(news(9, round({ convert: 6 }, exile(6)), night())).toMatchObject([{ finding: "wolf" }]);
});

test("it is outside the pack, which is not told of it", () => {
  expect(use("knife", round({ convert: 6 }), night({ kill: 7 }))?.seats).toEqual([2, 5, 10]);
  expect(whoCanTell(play(round({ convert: 6 })), play(round({ convert: 4 })))).toEqual([4, 6, 10]);
});

test("it keeps its own skill while another wolf lives", () => {
  expect(out(round({ convert: 1 }), night({ poison: 3 }))).toEqual({ 3: "poison 2" });
  expect(out(round({ convert: 4 }, exile(4), { shots: { 4: 3 } }))).toEqual({
    3: "shot 1",
    4: "exile 1",
  });
});

describe("once every other wolf is out", () => {
  const rounds = [round({ convert: 3, poison: 2, kill: 5 }, exile(10))];

  test("it has the knife instead", () => {
    expect(use("knife", ...rounds, night({ kill: 7 }))?.seats).toEqual([3]);
    expect(fault(...rounds, night({ check: 7 }))).toBe("rounds[1].night.check role-is-out");
  });

  test("good has still to put it out", () => {
    expect(winner(...rounds)).toBeNull();
    expect(ending(...rounds, round({}, exile(3)))).toMatchObject({
      winner: "good",
      winners: [1, 4, 6, 7, 8, 9],
    });
  });
});

test("it counts in its old group no longer, from that dawn's win check", () => {
  expect(ending(night({ convert: 6, kill: 7, poison: 8 }))).toMatchObject({
    winner: "wolves",
    winners: [2, 5, 6, 10],
  });
});
