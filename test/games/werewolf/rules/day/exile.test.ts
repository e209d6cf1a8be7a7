import { expect, test } from "vitest";
import { standard, table } from "../../support/match.ts";

const day = table(standard).night({ kill: 8 }).elect(9);

test("most votes is exiled, and a seat may name itself", () => {
  expect(day.vote({ 1: 1, 5: 1, 2: 5 }).out).toEqual({ 8: "knife", 1: "exile" });
});

test("the sheriff's ballot counts one and a half", () => {
  expect(day.vote({ 9: 1, 1: 9 }).out[1]).toBe("exile");
  expect(day.vote({ 9: 1, 1: 5, 2: 5 }).out[5]).toBe("exile");
});

test("the dead neither vote nor are voted for", () => {
  const voting = day.until("vote");
  expect(voting.refusalOf({ type: "vote", ballots: { 8: 1 } })).toBe("seat-is-out");
  expect(voting.refusalOf({ type: "vote", ballots: { 1: 8 } })).toBe("seat-is-out");
});

test("if all abstain, nobody is exiled", () => {
  const match = day.vote({ 1: null });
  expect(match.facts).toContainEqual({ type: "no-exile", why: "abstained" });
  expect(match.at).toBe("dusk");
});

test("on a tie the tied speak again, and everyone else votes among them", () => {
  const tie = day.vote({ 1: 5, 5: 1 });
  expect([tie.at, tie.prompt("speak")?.seats]).toEqual(["speeches exile-runoff", [1, 5]]);
  expect(tie.until("vote").prompt("vote")).toMatchObject({
    voters: [2, 3, 4, 6, 7, 9, 10, 11, 12],
    targets: [1, 5],
  });
  expect(tie.vote({ 2: 5, 9: 1 }).out[1]).toBe("exile");
});

test("a second tie exiles nobody", () => {
  const match = day.vote({ 1: 5, 5: 1 }).vote({ 2: 5, 6: 1 });
  expect([match.at, match.out]).toEqual(["dusk", { 8: "knife" }]);
});

test("a tie that leaves no voter exiles nobody", () => {
  const six = table("WW VV seer witch", { sheriff: false }).night();
  const match = six.vote({ 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 1 });
  expect([match.at, match.out]).toEqual(["dusk", {}]);
});
