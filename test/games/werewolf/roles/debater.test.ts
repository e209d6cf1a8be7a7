import { expect, test } from "vitest";
import { elected, night, round, sheetsOn } from "../support/rounds.ts";

// Debater 12.
const layout = "WWWW VVVV seer witch hunter debater";
const { out, fault, play } = sheetsOn(layout);
const withSheriff = sheetsOn(layout, { sheriff: true });
const debate = (won: boolean, ...ballots: object[]) => ({ debate: { seat: 1, won }, ballots });

test("he shows his card, the two speak, and the day's speeches go on after the secret vote", () => {
  const debating = play(night()).do({ type: "declare", skill: "debate", seat: 12, target: 1 });
  expect(debating.knownTo("spectator").roles).toEqual({ 12: "debater" });
  expect(debating.prompt("speak")?.seats).toEqual([12, 1]);
  const won = debating.do({ type: "close-speeches" }, { type: "settle-debate", won: true });
  expect(won.at).toBe("speeches day");
  expect(won.refusalOf({ type: "speak", seat: 1 })).toBe("no-speech");
});

test("if he wins, his opponent has no ballot that day, a runoff included, but may be exiled", () => {
  expect(fault(round({}, debate(true, { 1: 5 })))).toBe("rounds[0].day.ballots[0] no-vote");
  expect(fault(round({}, debate(true, { 2: 5, 3: 6 }, { 1: 5 })))).toBe(
    "rounds[0].day.ballots[1] no-vote",
  );
  expect(out(round({}, debate(true, { 12: 1 })))).toEqual({ 1: "exile 1" });
});

test("if he loses, it is he who has no ballot", () => {
  expect(fault(round({}, debate(false, { 12: 1 })))).toBe("rounds[0].day.ballots[0] no-vote");
  expect(out(round({}, debate(false, { 1: 12 })))).toEqual({ 12: "exile 1" });
});

test("the loser votes again the next day", () => {
  expect(out(round({}, debate(true, {})), round({}, { ballots: [{ 1: 5 }] }))).toEqual({
    5: "exile 2",
  });
});

test("he takes the badge of an opponent whom he beats, and of nobody else", () => {
  const holder = (won: boolean, sheriff: number) =>
    withSheriff.play(round({}, debate(won, {}), elected(sheriff))).state.sheriff;
  expect([holder(true, 1), holder(false, 1), holder(true, 2), holder(false, 12)]).toEqual([
    12, 1, 2, 12,
  ]);
  expect(withSheriff.out(round({}, debate(true, { 12: 2, 3: 5 }), elected(1)))).toEqual({
    2: "exile 1",
  });
});

test("a wolf may explode after the debate", () => {
  expect(out(round({}, { ...debate(true), explode: 1 }))).toEqual({ 1: "explode 1" });
});

test("he debates once a match, with another living seat", () => {
  const day = debate(true, {});
  expect(fault(round({}, day), round({}, day))).toBe("rounds[1].day.debate skill-spent");
  expect(fault(round({ kill: 1 }, day))).toBe("rounds[0].day.debate seat-is-out");
  expect(fault(round({}, { debate: { seat: 12, won: true } }))).toBe(
    "rounds[0].day.debate own-seat",
  );
});
