import { expect, test } from "vitest";
import { table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const layout = "WWW hidden-wolf VVVV seer witch idiot gravekeeper";
const match = table(layout, { sheriff: false });
const shown = (dusk) => dusk.night({}, "gravekeeper").state.news.map(({ news }) => news);

test("he is told whether yesterday's exile was a wolf, a hidden one included", () => {
  expect([1, 4, 5].flatMap((seat) => shown(match.night().exile(seat)))).toEqual([
    { about: "grave", seat: 1, finding: "wolf" },
    { about: "grave", seat: 4, finding: "wolf" },
    { about: "grave", seat: 5, finding: "good" },
  ]);
});

test("he is told nothing on night 1, or after a day that exiled nobody", () => {
  const day = match.night().exile(1).night();
  const dusks = [match, day.exile(null), day.exile(11), day.do({ type: "explode", seat: 2 })];
  expect(dusks.flatMap(shown)).toEqual([]);
});

test("only he learns it, and not the exact role", () => {
  const after = (cards, seat) => table(cards, { sheriff: false }).night().exile(seat).night();
  const good = "V WW hidden-wolf W VVV seer witch idiot gravekeeper";
  expect(whoCanTell(after(layout, 1), after(good, 1))).toEqual([1, 2, 3, 4, 5, 12]);
  const seer = "WWW hidden-wolf seer VVVV witch idiot gravekeeper";
  expect(whoCanTell(after(layout, 5), after(seer, 5))).toEqual([5, 9]);
});
