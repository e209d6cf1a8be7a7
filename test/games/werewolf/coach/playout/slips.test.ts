import { expect, test } from "vitest";
import { slipsOf } from "../../../../../services/games/werewolf/coach/playout/slips.ts";
import { describeSlips, factsByStepOf } from "../../../../support/match-facts.ts";
import { standard, table } from "../../support/match.ts";

const start = table(standard, { sheriff: false });
const slips = (match) => describeSlips(slipsOf(factsByStepOf(match)));

test("the seer's ballot on his own 金水 is an error, and the others' are bad luck", () => {
  const match = start.night({ check: 5 }).vote({ 1: 5, 6: 5, 7: 5, 8: 1, 9: 5 });
  expect(slips(match)).toEqual(["luck: ballot of 6,7 on 5", "error: ballot of 9 on 5"]);
});

test("a ballot that exiles nobody is named only if it was an error", () => {
  const match = start.night({ check: 5 }).vote({ 6: 5, 9: 5, 7: 1, 8: 1, 10: 1 });
  expect(slips(match)).toEqual(["error: ballot of 9 on 5"]);
});

test("a check that comes later does not make an earlier ballot an error", () => {
  const match = start.night().vote({ 9: 5, 7: 1, 8: 1 }).night({ check: 5 });
  expect(slips(match)).toEqual([]);
});

test("between two seats known to be good, a ballot is no error", () => {
  const checked = start.night({ check: 5 }).exile(null).night({ check: 6 });
  const match = checked.vote({ 1: 5, 2: 6 }).vote({ 9: 5 });
  expect(slips(match)).toEqual(["luck: ballot of 9 on 5"]);
});

test("poisoning the idiot is bad luck, and an error once he has flipped", () => {
  expect(slips(start.night({ poison: 12 }))).toEqual(["luck: poison of 10 on 12"]);
  const flipped = start.night().vote({ 1: 12 });
  expect(slips(flipped.night({ poison: 12 }))).toEqual(["error: poison of 10 on 12"]);
});

test("the hunter's shot counts, and a blow at a wolf does not", () => {
  const dead = start.night({ kill: 11, poison: 1 });
  expect(slips(dead.do({ type: "shoot", seat: 11, target: 5 }))).toEqual(["luck: shot of 11 on 5"]);
});

test("a ballot counts where the vote waited for the prince, and not where he made it void", () => {
  const shown = table("WWWW VVVV seer witch hunter prince", { sheriff: false })
    .night()
    .vote({ 6: 5 });
  expect(slips(shown.do({ type: "pass" }))).toEqual(["luck: ballot of 6 on 5"]);
  const voided = shown.do({ type: "declare", skill: "void-vote", seat: 12 });
  expect(slips(voided.vote({ 7: 5 }))).toEqual(["luck: ballot of 7 on 5"]);
});

test("the poisoner's poison counts as the witch's does", () => {
  const match = table("WWWW VVVV seer poisoner hunter idiot").night({ poison: 5 });
  expect(slips(match)).toEqual(["luck: poison of 10 on 5"]);
});

test("a seat counts on the side that it was of at the time", () => {
  const first = table("WWW VVVV wild-child seer witch hunter idiot", { sheriff: false });
  const turned = first.night({ idol: 4 }).vote({ 8: 4 });
  expect(slips(turned.night().vote({ 8: 5, 6: 5 }))).toEqual([
    "luck: ballot of 8 on 4",
    "luck: ballot of 6 on 5",
  ]);
});

test("where there is a puppet, its ballot is no slip, and no ballot is a plain error", () => {
  const night = table(standard, { sheriff: false, puppet: true }).night({ puppet: 5, check: 6 });
  expect(slips(night.vote({ 5: 6, 9: 6 }))).toEqual(["luck: ballot of 9 on 6"]);
});
