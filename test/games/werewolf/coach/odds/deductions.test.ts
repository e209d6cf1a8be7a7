import { expect, test } from "vitest";
import {
  makeAssumptions,
  parseAssumptions,
} from "../../../../../services/games/werewolf/coach/odds/assumptions.ts";
import { smallestContradiction } from "../../../../../services/games/werewolf/coach/odds/contradiction.ts";
import { observationsOf } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { oddsOf } from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import { guarded, type Match, reason, standard, table } from "../../support/match.ts";

const plain = (layout = standard, rules = {}) => table(layout, { sheriff: false, ...rules });

function odds(match: Match, viewer, assumed = "") {
  return oddsOf(observationsOf(match.steps, viewer), parseAssumptions(assumed, match.state));
}

const may = (match: Match, viewer, seat: number) =>
  Object.keys(odds(match, viewer).roles[seat]).sort();
const caveats = (match: Match) => odds(match, 5).caveats.map(({ code }) => code);

test("the deal alone leaves every order of the cards that a seat has not seen", () => {
  expect(odds(plain(), "spectator").deals).toBe(831_600);
  expect(odds(plain(), 5)).toMatchObject({ deals: 277_200, wolf: { 1: 4 / 11, 5: 0 } });
  expect(odds(plain(), 1)).toMatchObject({ deals: 1_680, wolf: { 2: 1, 5: 0 } });
});

test("a check settles a seat for the seer alone, and a hidden wolf passes it", () => {
  const match = plain().night({ check: 1 });
  expect(odds(match, 9)).toMatchObject({ deals: 25_200, wolf: { 1: 1, 2: 3 / 10 } });
  expect(odds(match, 5).deals).toBe(277_200);
  const hidden = plain("WWW hidden-wolf VVVV seer witch hunter crow").night({ check: 5 });
  expect(odds(hidden, 9).wolf[5]).toBe(1 / 8);
});

test("an exile shows that the seat was no idiot, unless idiots leave", () => {
  expect(may(plain().night().exile(6), 5, 6)).not.toContain("idiot");
  expect(may(plain(standard, { idiot: "leaves" }).night().exile(6), 5, 6)).toContain("idiot");
});

test("two deaths in a night show that the witch was alive", () => {
  const first = plain().night({ kill: 6 }).exile(1);
  expect(may(first.night({ kill: 7 }), 5, 6)).toContain("witch");
  const double = first.night({ kill: 7, poison: 2 });
  expect(may(double, 5, 6)).not.toContain("witch");
  expect(may(double, 5, 7)).toContain("witch");
});

test("a wolf whose victim lives knows that it was not the witch, unless she or a guard could save her", () => {
  const night = { kill: 5, save: true } as const;
  expect(may(plain().night(night), 1, 5)).not.toContain("witch");
  expect(may(plain(standard, { witchSelfSave: "first-night" }).night(night), 1, 5)).toContain(
    "witch",
  );
  expect(may(plain(guarded).night(night), 1, 5)).toContain("witch");
  expect(may(table(standard).night(night), 1, 5)).toContain("witch");
});

test("a victim who outlives the knife night after night shows who is alive to save him", () => {
  const once = plain(guarded).night({ kill: 5, guard: 5 }).exile(6);
  const twice = once.night({ kill: 5, save: true });
  // Nobody is guarded twice running, so one of the nights took the antidote.
  expect(may(twice, 1, 5)).not.toContain("witch");
  expect(may(twice, 1, 6)).toEqual(expect.arrayContaining(["guard", "witch"]));
  expect(may(twice.exile(null).night({ kill: 5, guard: 5 }), 1, 6)).not.toContain("guard");
});

test("the witch who sees the knifed seat live without her help knows that the guard is alive", () => {
  const match = plain(guarded).night({ kill: 6 }).exile(1).night({ kill: 5, guard: 5 });
  expect(may(match, 10, 6)).not.toContain("guard");
  expect(may(match, 9, 6)).toContain("guard");
});

test("a match that goes on has every group left, and one that ends shows who was last", () => {
  const goingOn = plain("WW VV seer hunter").night({ kill: 3 }).exile(1);
  // Of 180 deals, 12 have both wolves out, 12 both villagers and 12 both gods.
  expect(odds(goingOn, "spectator").deals).toBe(180 - 12 - 12 - 12);
  const won = plain("WW VV seer hunter").night().exile(1).night().exile(2);
  expect(odds(won, 3)).toMatchObject({ deals: 6, wolf: { 1: 1, 2: 1, 4: 0 } });
});

test("a ruled night, a custom role and a called result are not reasoned from, and each is named", () => {
  const ruled = plain()
    .night({ kill: 10 })
    .exile(1)
    .night({ ruled: [6, 7] });
  expect(may(ruled, 5, 10)).toContain("witch");
  expect(caveats(ruled)).toEqual(["ruled-night"]);
  const custom = plain("WWWW VVVV seer witch hunter god:猎魔人")
    .night({ kill: 6 })
    .exile(1)
    .night({ kill: 7, poison: 2 });
  expect(may(custom, 5, 6)).toContain("witch");
  expect(caveats(custom)).toEqual(["custom-role"]);
  const called = plain().night().do({ type: "call-result", winner: "good", reason });
  expect(odds(called, 5).deals).toBe(277_200);
  expect(caveats(called)).toEqual(["called"]);
});

test.each([
  ["7_all_seer", 25_200],
  ["3.9_one_wolf", (277_200 * 2 * 4 * 7) / 110],
  ["3.9_some_wolf", (277_200 * (110 - 42)) / 110],
  ["3.9_at-most-one_wolf", (277_200 * (110 - 12)) / 110],
  ["3.9_none_god~3.9_all_good", (277_200 * 6) / 110],
  ["3.9_one_wolf~9.10_one_wolf~3.10_one_wolf", 0],
  ["5_all_wolf", 0],
])("assuming %s leaves %i deals", (assumed, deals) => {
  expect(odds(plain(), 5, assumed).deals).toBe(deals);
});

test("a contradiction is cut down to as few assumptions as there can be", () => {
  const match = plain();
  const three = "1.2_one_wolf~2.3_one_wolf~1.3_one_wolf";
  const smallest = (assumed: string) => {
    const holds = (some) => odds(match, 5, makeAssumptions(some)).deals > 0;
    return makeAssumptions(smallestContradiction(parseAssumptions(assumed, match.state), holds));
  };
  expect(smallest(`7_all_seer~${three}~8_all_good`)).toBe(three);
  expect(smallest(`7_all_seer~${three}~8_all_seer`)).toBe("7_all_seer~8_all_seer");
});

test("an address keeps any role's name, and what makes no sense in it is left out", () => {
  const { state } = plain("WW VV seer god:a~b_%7E");
  const assumed = [{ seats: [1, 2], amount: "one", kind: "custom:a~b_%7E" }];
  expect(parseAssumptions(makeAssumptions(assumed), state)).toEqual(assumed);
  expect(
    parseAssumptions("7_all_wolf~0_all_wolf~1_all_witch~1_most_wolf~._all_wolf~~x", state),
  ).toEqual([]);
});
