import { expect, test } from "vitest";
import { standard, table } from "../support/match.ts";

const flipped = table(standard, { sheriff: false }).night().exile(12);

test("an exiled idiot flips his card and stays, and the day ends", () => {
  expect(flipped.facts).toContainEqual({ type: "flipped", seat: 12, role: "idiot" });
  expect([flipped.out, flipped.at]).toEqual([{}, "dusk"]);
});

test("he still speaks, but cannot vote or be voted for", () => {
  const day = flipped.night();
  expect(day.prompt("speak")?.seats).toContain(12);
  const voting = day.until("vote");
  expect(voting.refusalOf({ type: "vote", ballots: { 12: 1 } })).toBe("flipped");
  expect(voting.refusalOf({ type: "vote", ballots: { 1: 12 } })).toBe("flipped");
});

test("he counts as a living god until the knife takes him", () => {
  const match = table("WW VVV seer idiot", { sheriff: false }).night({ kill: 6 }).exile(7);
  expect(match.winner).toBeNull();
  expect(match.night({ kill: 7 }).winner).toBe("wolves");
});

test("a sheriff who flips gives up the badge, and can never be given it", () => {
  const sheriff = table(standard).night().elect(12).exile(12);
  expect(sheriff.at).toBe("badge");
  expect(sheriff.refusalOf({ type: "pass-badge", to: 12 })).toBe("flipped");
  expect(sheriff.do({ type: "pass-badge", to: 9 }).at).toBe("dusk");
});

test("where the house says that he leaves, he is exiled like anyone", () => {
  const match = table(standard, { sheriff: false, idiot: "leaves" }).night().exile(12);
  expect(match.out).toEqual({ 12: "exile" });
});
