import { describe, expect, test } from "vitest";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Blood moon 4, seer 9, witch 10, demon hunter 11.
const layout = "WWW blood-moon VVVV seer witch demon-hunter idiot";
const { out, fault, play, news } = sheetsOn(layout);
const explodes = round({}, { explode: 4 });

test("he cannot be knifed", () => {
  expect(fault(night({ kill: 4 }))).toBe("rounds[0].night.kill knife-proof");
});

test("when he explodes his card is shown, and the next night no god may use a skill", () => {
  expect(play(explodes).knownTo("spectator").roles).toEqual({ 4: "blood-moon" });
  for (const [key, value] of Object.entries({ check: 1, poison: 1, save: true, hunt: 1 })) {
    expect(fault(explodes, night({ kill: 5, [key]: value }))).toBe(
      `rounds[1].night.${key} blocked`,
    );
  }
});

test("the witch is shown nothing that night, the knife still falls, and the night after is free", () => {
  expect(news(10, explodes, night({ kill: 5 }))).toEqual([{ about: "blocked" }]);
  expect(out(explodes, round({ kill: 5 }), night({ hunt: 1 }))).toEqual({
    1: "hunt 3",
    4: "explode 1",
    5: "knife 2",
  });
});

test("no other death of his seals the night", () => {
  expect(out(round({}, exile(4)), night({ hunt: 1 }))).toEqual({ 1: "hunt 2", 4: "exile 1" });
});

test("an explosion in the election seals it too, unless that night had killed him", () => {
  const withSheriff = sheetsOn(layout, { sheriff: true });
  const election = { candidates: [4, 9], explode: 4 };
  expect(withSheriff.fault(night({}, { election }), night({ hunt: 1 }))).toBe(
    "rounds[1].night.hunt blocked",
  );
  expect(withSheriff.out(night({ poison: 4 }, { election }), night({ hunt: 1 }))).toEqual({
    1: "hunt 2",
    4: "explode 1",
  });
});

describe("as the last wolf", () => {
  // Villagers 2 and 3, witch 4, demon hunter 5, seer 6.
  const layout = "blood-moon VV witch demon-hunter seer";
  const { out, winner, use, fault } = sheetsOn(layout);
  const exiled = round({ kill: 2 }, exile(1));

  test("an exile leaves him one more night, and until its dawn nothing is decided", () => {
    expect([out(exiled), winner(exiled)]).toEqual([{ 2: "knife 1" }, null]);
    expect(out(exiled, night())).toEqual({ 1: "exile 2", 2: "knife 1" });
    expect(winner(exiled, night({ kill: 6 }))).toBe("good");
  });

  test("the wolves win at that dawn if their condition holds", () => {
    expect(winner(exiled, night({ kill: 3 }))).toBe("wolves");
    expect(winner(exiled, night({ kill: 3, hunt: 1 }))).toBe("wolves");
  });

  test("the gods act as usual in it, and he leaves by the exile whatever else hit him", () => {
    expect(winner(exiled, night({ kill: 3, save: true }))).toBe("good");
    expect(use("check", exiled, night({ check: 1 }))?.finding).toBe("wolf");
    expect(out(exiled, night({ poison: 1, hunt: 1 }))).toEqual({ 1: "exile 2", 2: "knife 1" });
  });

  test("a ruling on that night does not keep him", () => {
    expect(out(exiled, night({ ruling: { deaths: [], reason: "-" } }))).toEqual({
      1: "exile 2",
      2: "knife 1",
    });
  });

  test("no day follows it", () => {
    expect(fault(exiled, round({}, exile(3)))).toBe("rounds[1].day.ballots[0] match-over");
  });

  test("exploding simply loses", () => {
    expect(winner(round({ kill: 2 }, { explode: 1 }))).toBe("good");
  });
});
