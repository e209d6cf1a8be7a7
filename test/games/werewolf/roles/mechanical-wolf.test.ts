import { expect, test } from "vitest";
import { table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const layout = "WW gargoyle mechanical-wolf VVV seer psychic witch hunter guard";
const match = table(layout, { sheriff: false });
const having = (learn) => match.night({ learn }).exile(null);
const awake = (dusk) => dusk.night({}, "mechanical-wolf");
const offered = (dusk) => awake(dusk).prompts.flatMap(({ skill }) => skill ?? []);

test("he learns once, on any night, and has the skill from the next", () => {
  expect(offered(match.night().exile(null))).toEqual(["learn"]);
  expect([5, 8, 9, 10, 11, 12].map((seat) => offered(having(seat)))).toEqual([
    [],
    ["copied-check"],
    ["copied-commune"],
    ["copied-poison"],
    [],
    ["copied-guard"],
  ]);
});

test("the psychic sees him as what he learned; the seer and the gargoyle do not", () => {
  const shown = (learn) => {
    const { acts } = match.night({ learn, check: 4, commune: 4, inspect: 4 }).state;
    return acts.filter(({ target }) => target === 4).map(({ role, finding }) => role ?? finding);
  };
  expect(shown(10)).toEqual(["wolf", "witch", "mechanical-wolf"]);
  expect(shown(undefined)).toEqual(["wolf", "mechanical-wolf", "mechanical-wolf"]);
});

test("his one poison is his own, and silences a hunter", () => {
  const poisoned = having(10).night({ copied: 11, guard: 11, poison: 1 });
  expect(poisoned.out).toEqual({ 1: "poison", 11: "poison" });
  expect(poisoned.prompt("shoot")).toBeUndefined();
  expect(offered(poisoned.exile(null))).toEqual([]);
});

test("his guard is like the guard's, and two guards are one", () => {
  const dusk = having(12);
  expect(dusk.night({ kill: 5, copied: 5, guard: 5 }).out).toEqual({});
  expect(dusk.night({ kill: 5, copied: 5, save: true }).out).toEqual({ 5: "knife" });
  const again = awake(dusk.night({ kill: 5, copied: 5 }).exile(null));
  expect(again.out).toEqual({});
  expect(again.refusalOf({ type: "act", skill: "copied-guard", target: 5 })).toBe("twice-running");
});

test("his check shows what his teacher's would", () => {
  const [side, card] = [8, 9].map((seat) => having(seat).night({ copied: 3 }).state.acts.at(-1));
  expect([side?.finding, side?.role, card?.role]).toEqual(["wolf", undefined, "gargoyle"]);
});

test("he has the hunter's shot from the next night, unless poisoned", () => {
  const shot = { type: "shoot", seat: 4, target: 9 } as const;
  expect(match.night({ learn: 11 }).exile(4).refusalOf(shot)).toBe("not-learned");
  expect(having(11).night().exile(4).refusalOf(shot)).toBeNull();
  expect(having(11).night({ poison: 4 }).refusalOf(shot)).toBe("poisoned-hunter");
});

test("from a wolf he has one extra knife, once he is the last wolf", () => {
  const packOut = match.night({ learn: 1, poison: 1 }).exile(2);
  expect(offered(packOut)).toEqual([]);
  const alone = packOut.night().exile(3);
  const both = alone.night({ kill: 5, copied: 6 });
  expect(both.out).toMatchObject({ 5: "knife", 6: "knife" });
  expect(offered(both.exile(null))).toEqual([]);
  expect(alone.night({ kill: 5, save: true, copied: 6, guard: 6 }).state.deaths).toHaveLength(3);
});

test("he cannot explode", () => {
  expect(match.night().refusalOf({ type: "explode", seat: 4 })).toBe("cannot-explode");
});

test("he and the pack do not know each other, and his pose is all that the psychic sees", () => {
  const world = (cards) => table(cards, { sheriff: false }).night({ learn: 6, commune: 4 });
  const moved = "WW gargoyle V mechanical-wolf VV seer psychic witch hunter guard";
  expect(whoCanTell(world(layout), world(moved))).toEqual([4, 5]);
  const pack = "W V gargoyle mechanical-wolf W VV seer psychic witch hunter guard";
  expect(whoCanTell(world(layout), world(pack))).toEqual([1, 2, 5]);
});
