import { expect, test } from "vitest";
import { script } from "../../../../services/games/werewolf/words/script.ts";
import { reason, table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const layout = "WW V gargoyle VVVV seer witch hunter gravekeeper";
const match = table(layout, { sheriff: false });

test("he learns one exact role a night, and checks as a wolf", () => {
  expect(match.night({ inspect: 10, check: 4 }).state.acts).toMatchObject([
    { skill: "check", finding: "wolf" },
    { skill: "inspect", seats: [4], role: "witch" },
  ]);
});

test("he has the knife once the pack is out, and still inspects", () => {
  const oneLeft = match.night({ kill: 5 }).exile(1).night({ kill: 6, poison: 2 });
  const alone = oneLeft.exile(null).night({ kill: 9, inspect: 10 });
  const knives = alone.state.acts.filter(({ skill }) => skill === "knife");
  expect(knives.map(({ seats }) => seats)).toEqual([[1, 2], [2], [4]]);
  expect([alone.winner, alone.state.acts.at(-1)?.role]).toEqual([null, "witch"]);
});

test("the judge is told to wake him for it, by touch", () => {
  const signs = (dusk) =>
    script(dusk.night({}, "werewolf").steps).filter(({ kind }) => kind === "show");
  expect(signs(match.night().exile(1))).toEqual([]);
  expect(signs(match.night({ poison: 2 }).exile(1))[0].words.en).toContain("touch seat 4");
});

test("with no pack on the board he has it from night 1", () => {
  const lone = table("gargoyle VVVV seer", { sheriff: false }).night({ kill: 2 });
  expect(lone.state.acts[0].seats).toEqual([1]);
});

test("he cannot explode, or talk to the pack", () => {
  expect(match.night().refusalOf({ type: "explode", seat: 4 })).toBe("cannot-explode");
  const whisper = { type: "whisper", seat: 4, words: reason } as const;
  expect(match.night({}, "werewolf").refusalOf(whisper)).toBe("no-channel");
});

test("he and the pack do not know each other, until he inspects one", () => {
  const moved = table("WW gargoyle V VVVV seer witch hunter gravekeeper", { sheriff: false });
  expect(whoCanTell(match.night({ kill: 5 }), moved.night({ kill: 5 }))).toEqual([3, 4]);
  const pack = table("W V W gargoyle VVVV seer witch hunter gravekeeper", { sheriff: false });
  expect(whoCanTell(match.night({ inspect: 9 }), pack.night({ inspect: 9 }))).toEqual([1, 2, 3]);
  expect(whoCanTell(match.night({ inspect: 2 }), pack.night({ inspect: 2 }))).toEqual([1, 2, 3, 4]);
});
