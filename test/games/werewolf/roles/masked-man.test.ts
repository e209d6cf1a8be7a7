import { describe, expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { elected, exile, night, round, sheetsOn } from "../support/rounds.ts";

// Masked man 7, poisoner 8, hunter 9.
const layout = "WW wolf-king VVV masked-man poisoner hunter";
const { out, fault, play, news } = sheetsOn(layout);

test("his death by knife or poison is left out of the dawn's news, and only he is told", () => {
  expect(play(night({ kill: 7 })).out).toEqual({});
  expect(news(7, night({ poison: 7 }))).toEqual([{ about: "dying", dying: true }]);
  expect(news(7, night({ kill: 4 }))).toEqual([{ about: "dying", dying: false }]);
  expect(whoCanTell(play(night({ poison: 7 })), play(night()))).toEqual([7, 8]);
});

test("so is his death by a dream, of either kind", () => {
  const dreamt = sheetsOn("WW VVV masked-man dreamer seer");
  const twice = [round({ dream: 6 }), night({ dream: 6 })];
  expect(dreamt.play(...twice).out).toEqual({});
  expect(dreamt.out(...twice)).toEqual({ 6: "dream 2" });
  expect(dreamt.play(night({ dream: 6, kill: 7 })).out).toEqual({ 7: "knife" });
  expect(dreamt.out(round({ dream: 6, kill: 7 }))).toEqual({ 6: "dream 1", 7: "knife 1" });
});

test("he leaves as the floor passes from him, with no last words", () => {
  const spoken = play(night({ kill: 7 })).do(
    { type: "speak", seat: 6 },
    { type: "speak", seat: 7 },
  );
  expect(spoken.out).toEqual({});
  const after = spoken.do({ type: "speak", seat: 8 }, { type: "pass" });
  expect([after.out, after.at]).toEqual([{ 7: "knife" }, "speeches day"]);
  expect(after.knownTo("spectator").deaths).toMatchObject([{ seat: 7, cause: "hidden" }]);
});

test("he is out before the vote, with the night's cause and round", () => {
  expect(out(round(), round({ poison: 7 }))).toEqual({ 7: "poison 2" });
  expect(fault(round({ kill: 7 }, { ballots: [{ 7: 1 }] }))).toBe(
    "rounds[0].day.ballots[0] seat-is-out",
  );
  expect(fault(round({ kill: 7 }, { ballots: [{ 1: 7 }] }))).toBe(
    "rounds[0].day.ballots[0] seat-is-out",
  );
});

test("after an explosion he leaves at dusk, even if it came in the election", () => {
  expect(play(round({ kill: 7 }, { explode: 1 })).out).toEqual({ 1: "explode", 7: "knife" });
  const election = { candidates: [7, 8], explode: 1 };
  expect(sheetsOn(layout, { sheriff: true }).play(night({ kill: 7 }, { election })).out).toEqual({
    1: "explode",
    7: "knife",
  });
});

test("he may win the election, and passes the badge as he leaves", () => {
  const withSheriff = sheetsOn(layout, { sheriff: true });
  const vote = { ballots: [{ 8: 1, 2: 4 }] };
  expect(withSheriff.out(round({ kill: 7 }, vote, { ...elected(7), badge: { 7: 8 } }))).toEqual({
    1: "exile 1",
    7: "knife 1",
  });
  expect(withSheriff.fault(round({ kill: 7 }, vote, elected(7)))).toBe(
    "rounds[0].badge badge-missing",
  );
});

test("a death by day is not delayed", () => {
  expect(play(night({ kill: 9 }, { shots: { 9: 7 } })).out).toEqual({ 7: "shot", 9: "knife" });
});

describe("as the last god", () => {
  const small = sheetsOn("W wolf-king VVV masked-man hunter");
  const oneWolf = round({}, { explode: 2 });

  test("he loses at dawn if two wolves live", () => {
    const rounds = [round({}, exile(7)), night({ kill: 6 })];
    expect(small.winner(...rounds)).toBe("wolves");
    expect(small.out(...rounds)).toEqual({ 6: "knife 2", 7: "exile 1" });
  });

  test("also when it is a shot at dawn that makes him the last", () => {
    expect(
      sheetsOn("WW wolf-king VVV masked-man poisoner").winner(
        night({ kill: 3, poison: 7 }, { shots: { 3: 8 } }),
      ),
    ).toBe("wolves");
  });

  test("against one wolf he counts as alive until he has spoken", () => {
    const knifed = [oneWolf, round({}, exile(7))];
    expect(small.winner(...knifed, night({ kill: 6 }))).toBeNull();
    expect(small.winner(...knifed, round({ kill: 6 }, {}))).toBe("wolves");
  });

  test("a sheet that names the winner needs no day for that speech", () => {
    const wonBy = (winner: string) =>
      sheetsOn("W VVV masked-man hunter", {}, { result: { winner } });
    const rounds = [round({}, exile(6)), night({ kill: 5 })];
    expect(wonBy("wolves").ending(...rounds)).toMatchObject({ winner: "wolves", called: null });
    expect(wonBy("good").fault(...rounds)).toBe("result.winner wrong-winner");
    expect(wonBy("wolves").fault(night({ kill: 5 }))).toBe("result undecided");
  });

  test("if good wins in that time, he is still out", () => {
    const poisoned = sheetsOn("W VVV masked-man poisoner");
    const rounds = [night({ kill: 5, poison: 1 })];
    expect(poisoned.winner(...rounds)).toBe("good");
    expect(poisoned.out(...rounds)).toEqual({ 1: "poison 1", 5: "knife 1" });
  });
});

test("if the sheet ends first, called or not, he is still out", () => {
  const called = sheetsOn(layout, {}, { result: { winner: "wolves", called: "交牌" } });
  expect(out(night({ kill: 7 }))).toEqual({ 7: "knife 1" });
  expect(called.out(night({ kill: 7 }))).toEqual({ 7: "knife 1" });
});
