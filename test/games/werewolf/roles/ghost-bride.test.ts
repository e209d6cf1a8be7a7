import { expect, test } from "vitest";
import { table } from "../support/match.ts";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Wolves 1 and 2, villagers 3 to 5, seer 6, witch 7, bride 8.
const { out, fault, news, use, ending, winner } = sheetsOn("WW VVV seer witch ghost-bride");
const wedding = { groom: 3, witness: 4 };

test("on night 1 she must pick another seat as groom, and they a third as witness", () => {
  expect(fault(night({ witness: 4 }))).toBe("rounds[0].night.groom must-act");
  expect(fault(night({ groom: 3 }))).toBe("rounds[0].night.witness must-act");
  expect(fault(night({ groom: 8, witness: 4 }))).toBe("rounds[0].night.groom own-seat");
  for (const witness of [3, 8]) {
    expect(fault(night({ groom: 3, witness }))).toBe("rounds[0].night.witness own-seat");
  }
  expect(fault(round(wedding), night({ groom: 5 }))).toBe("rounds[1].night.groom first-night-only");
});

test("the couple meet nightly, and the witness learns only their numbers", () => {
  const second = table("WW VVV seer witch ghost-bride", { sheriff: false })
    .night(wedding)
    .exile(null)
    .until("call");
  expect([second.at, second.knownTo(3).stage.name, second.knownTo(4).stage.name]).toEqual([
    "call ghost-bride/couple",
    "call",
    "night",
  ]);
  expect(news(4, night(wedding))).toMatchObject([{ about: "company", seats: [3, 8] }]);
});

test("bride and groom leave together, and the witness does not", () => {
  expect(out(night({ ...wedding, kill: 3 }))).toEqual({ 3: "knife 1", 8: "lover 1" });
  expect(out(round(wedding, exile(8)))).toEqual({ 3: "lover 1", 8: "exile 1" });
  expect(out(round(wedding, exile(4)))).toEqual({ 4: "exile 1" });
});

test("once every wolf outside the three is out the couple have the knife, and after them the witness", () => {
  const wolvesOut = round({ ...wedding, poison: 1 }, exile(2));
  expect(use("knife", round(wedding, exile(2)), night({ kill: 5 }))?.seats).toEqual([1]);
  expect(use("knife", wolvesOut, night({ kill: 5 }))?.seats).toEqual([3, 8]);
  expect(use("knife", wolvesOut, round({}, exile(3)), night({ kill: 5 }))?.seats).toEqual([4]);
});

test("the three win together when every other seat is out", () => {
  const rounds = [round({ ...wedding, poison: 1 }, exile(2)), round({ kill: 5 }, exile(6))];
  expect(winner(...rounds)).toBeNull();
  expect(ending(...rounds, night({ kill: 7 }))).toMatchObject({
    winner: "other",
    winners: [3, 4, 8],
  });
});
