import { expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Wolves 1 and 2, villagers 3 to 5, witch 6, hunter 7, idiot 8, Cupid 9.
const layout = "WW VVV witch hunter idiot cupid";
const { out, fault, news, ending, play } = sheetsOn(layout);

test("on night 1 he must link two seats", () => {
  expect(fault(night())).toBe("rounds[0].night.lovers must-act");
  expect(fault(night({ lovers: [3] }))).toBe("rounds[0].night.lovers seat-count");
  expect(fault(round({ lovers: [3, 4] }), night({ lovers: [5, 6] }))).toBe(
    "rounds[1].night.lovers first-night-only",
  );
});

test("the lovers learn each other's number only", () => {
  expect(news(3, night({ lovers: [1, 3] }))).toMatchObject([{ about: "company", seats: [1] }]);
  const other = sheetsOn("V W V W V witch hunter idiot cupid");
  expect(
    whoCanTell(play(night({ lovers: [1, 3] })), other.play(night({ lovers: [1, 3] }))),
  ).toEqual([1, 2, 4]);
});

test("when one leaves so does the other, by night or by day, whatever saves it", () => {
  expect(out(night({ lovers: [3, 4], kill: 3 }))).toEqual({ 3: "knife 1", 4: "lover 1" });
  expect(out(round({ lovers: [3, 8] }, exile(3)))).toEqual({ 3: "exile 1", 8: "lover 1" });
  expect(out(round({ lovers: [1, 3] }, { explode: 1 }))).toEqual({ 1: "explode 1", 3: "lover 1" });
  expect(out(night({ lovers: [3, 9], kill: 7 }, { shots: { 7: 9 } }))).toEqual({
    3: "lover 1",
    7: "knife 1",
    9: "shot 1",
  });
});

test("two who are both hit keep their own causes, and an idiot who flips has not left", () => {
  expect(out(night({ lovers: [3, 4], kill: 3, poison: 4 }))).toEqual({
    3: "knife 1",
    4: "poison 1",
  });
  expect(out(round({ lovers: [3, 8] }, exile(8)))).toEqual({});
});

test("a lover whom the night killed keeps that death, though the other explodes in the election", () => {
  const more = { election: { candidates: [], explode: 1 }, shots: { 7: 4 } };
  expect(sheetsOn(layout, { sheriff: true }).out(night({ lovers: [1, 7], kill: 7 }, more))).toEqual(
    { 1: "explode 1", 4: "shot 1", 7: "knife 1" },
  );
});

test("a hunter who follows his lover has no shot; one who dies first has", () => {
  const shots = { shots: { 7: 1 } };
  expect(fault(night({ lovers: [3, 7], kill: 3 }, shots))).toBe("rounds[0].shots no-death-skill");
  expect(out(night({ lovers: [3, 7], kill: 7 }, shots))).toEqual({
    1: "shot 1",
    3: "lover 1",
    7: "knife 1",
  });
});

test("with good lovers he wins with good, and with two wolves with the wolves", () => {
  expect(ending(round({ lovers: [3, 4], poison: 1 }, exile(2)))).toMatchObject({
    winner: "good",
    winners: [3, 4, 5, 6, 7, 8, 9],
  });
  expect(ending(round({ lovers: [3, 9], poison: 1 }, exile(2)))?.winners).toContain(9);
  expect(ending(round({ lovers: [1, 2], kill: 3, poison: 4 }, exile(5)))).toMatchObject({
    winner: "wolves",
    winners: [1, 2, 9],
  });
  expect(ending(night({ lovers: [1, 2], poison: 1 }))).toMatchObject({
    winner: "good",
    winners: [3, 4, 5, 6, 7, 8],
  });
});

test("he checks as good, and is neither god nor villager", () => {
  const small = sheetsOn("WW V seer cupid V");
  expect(small.use("check", night({ lovers: [1, 2], check: 5 }))?.finding).toBe("good");
  expect(small.winner(night({ lovers: [1, 2], kill: 4 }))).toBe("wolves");
  expect(small.winner(night({ lovers: [3, 6], kill: 3 }))).toBe("wolves");
});
