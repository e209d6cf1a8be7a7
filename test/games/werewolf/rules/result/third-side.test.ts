import { describe, expect, test } from "vitest";
import { exile, night, round, sheetsOn } from "../../support/rounds.ts";
import { faultOf, outcome } from "../../support/sheets.ts";

// Wolves 1 and 2, villagers 3 and 4, seer 5, witch 6 and Cupid 7, who links wolf 1 and villager 3.
const layout = "WW VV seer witch cupid";
const { ending, winner, use, sheet } = sheetsOn(layout);
const lovers = [1, 3];
const sweep = [round({ lovers, kill: 7, poison: 2 }, exile(4)), round({ kill: 5 }, exile(6))];

test("its members keep their skills and check as their cards, and a wolf stays in the pack", () => {
  expect(use("check", night({ lovers: [1, 5], check: 1 }))?.finding).toBe("wolf");
  expect(use("check", night({ lovers, check: 3 }))?.finding).toBe("good");
  expect(use("knife", night({ lovers, kill: 4 }))?.seats).toEqual([1, 2]);
});

test("they win together, the dead included, when every other seat is out", () => {
  expect(ending(...sweep)).toEqual({
    winner: "other",
    winners: [1, 3, 7],
    thirdSide: [1, 3, 7],
    called: null,
  });
});

test("Cupid wins it for them though the lovers are out", () => {
  const rounds = [round({ lovers, kill: 3, poison: 4 }, exile(5)), round({ kill: 6 }, exile(2))];
  expect(ending(...rounds)).toMatchObject({ winner: "other", winners: [1, 3, 7] });
});

test("a Cupid who links himself to a wolf makes a side of two", () => {
  const rounds = [
    round({ lovers: [1, 7], kill: 3, poison: 2 }, exile(4)),
    round({ kill: 5 }, exile(6)),
  ];
  expect(ending(...rounds)?.winners).toEqual([1, 7]);
});

test("while one lives, neither wolves nor good can win", () => {
  expect(winner(night({ lovers, kill: 5, poison: 6 }))).toBeNull();
  expect(winner(round({ lovers, poison: 1 }, exile(2)))).toBeNull();
});

test("when the last leaves the usual check resumes, and they share no win", () => {
  expect(ending(round({ lovers, kill: 5, poison: 6 }, exile(1)), night({ kill: 7 }))).toMatchObject(
    { winner: "wolves", winners: [2] },
  );
  expect(ending(round({ lovers, poison: 1 }, exile(2)), round({}, exile(7)))).toMatchObject({
    winner: "good",
    winners: [4, 5, 6],
  });
});

test("but wolves who were all out already do not win", () => {
  expect(winner(round({ lovers, kill: 4, poison: 2 }, exile(7)), round({}, exile(3)))).toBe("good");
});

test("a last wolf who leaves together with the side's last member has the knife first", () => {
  expect(winner(round({ lovers, kill: 4 }, exile(1)), night({ kill: 7, poison: 2 }))).toBe(
    "wolves",
  );
});

describe("a sheet's result", () => {
  const withResult = (result: object, rounds = sweep) => ({ ...sheet(...rounds), result });

  test("needs no `called` if the rules give exactly those seats, in any order", () => {
    expect(outcome(withResult({ winner: "other", winners: [7, 1, 3] })).winner).toBe("other");
    expect(outcome(withResult({ winner: "other" })).winner).toBe("other");
  });

  test("is refused for other seats, another winner, or a match that the rules have not ended", () => {
    expect(faultOf(withResult({ winner: "other", winners: [1, 3] }))).toBe(
      "result.winners wrong-winners",
    );
    expect(faultOf(withResult({ winner: "wolves" }))).toBe("result.winner wrong-winner");
    expect(faultOf(withResult({ winner: "other", winners: [1, 3, 7] }, sweep.slice(0, 1)))).toBe(
      "result undecided",
    );
  });

  test("may be called for any seats before that", () => {
    const called = { winner: "other", winners: [1, 3], called: "绑票" };
    expect(outcome(withResult(called, sweep.slice(0, 1))).winner).toBe("other");
  });
});
