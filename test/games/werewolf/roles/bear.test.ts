import { expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { elected, exile, night, round, sheetsOn } from "../support/rounds.ts";

function growls(layout: string, ...rounds: object[]) {
  return sheetsOn(layout)
    .play(...rounds)
    .knownTo("spectator")
    .notices.map(({ holds }) => holds);
}

test("each dawn announces a growl if a wolf is next to him, on either side and round the table's end", () => {
  expect(growls("W bear VVV witch W", night())).toEqual([true]);
  expect(growls("bear VVV witch WW", night())).toEqual([true]);
  expect(growls("V bear V witch WW", night())).toEqual([false]);
});

test("his neighbours are the nearest who lived at nightfall", () => {
  expect(growls("W V bear VV witch W", round({ kill: 2 }), night())).toEqual([false, true]);
  expect(growls("W bear VVV witch W", round({ poison: 1 }), night())).toEqual([true, true]);
  expect(growls("V W bear VV witch W", round({ poison: 2 }), night())).toEqual([true, false]);
});

test("there is none once he is dead, that night included", () => {
  expect(growls("W bear VVV witch W", round({ kill: 2 }), night())).toEqual([false, false]);
});

test("a hidden wolf counts only once he has the knife", () => {
  expect(growls("hidden-wolf bear VVV W witch", round({}, exile(6)), night())).toEqual([
    false,
    true,
  ]);
});

test("it waits, with the deaths, for the election", () => {
  const { play } = sheetsOn("W bear VVV witch W", { sheriff: true });
  expect(whoCanTell(play(night({ poison: 2 })), play(night()))).toEqual([6]);
  expect(play(night({}, elected(3))).state.notices).toMatchObject([{ holds: true }]);
});
