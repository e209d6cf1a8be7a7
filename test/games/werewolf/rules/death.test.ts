import { expect, test } from "vitest";
import { type Match, standard, table } from "../support/match.ts";

const pass = { type: "pass" } as const;
const passBadge = (to) => ({ type: "pass-badge", to }) as const;

test("after a death come the shot, then the badge, then last words", () => {
  const exiled = table(standard).night().elect(11).exile(11);
  expect(exiled.at).toBe("aftermath");
  const shot = exiled.do({ type: "shoot", seat: 11, target: 1 }, pass);
  expect(shot.at).toBe("badge");
  const words = shot.do(passBadge(9));
  expect([words.at, words.prompt("speak")?.seats]).toEqual(["speeches last-words", [11, 1]]);
  expect(words.state.sheriff).toBe(9);
});

test("the table waits after every death, so that the wait betrays no hunter", () => {
  expect(table(standard, { sheriff: false }).night({ kill: 5 }).at).toBe("aftermath");
});

test("the badge goes to a living seat, or is torn", () => {
  const dying = table(standard).night({ kill: 5 }).elect(9).exile(9).do(pass);
  expect(dying.refusalOf(passBadge(5))).toBe("seat-is-out");
  expect(dying.refusalOf(passBadge(9))).toBe("seat-is-out");
  expect(dying.refusalOf({ type: "nightfall" })).toBe("not-now");
  expect(dying.do(passBadge(null)).state.sheriff).toBeNull();
});

test("a sheriff who is shot passes the badge", () => {
  const match = table(standard).night().elect(1).exile(11);
  expect(match.do({ type: "shoot", seat: 11, target: 1 }, pass).at).toBe("badge");
});

test.each([
  ["first-night-and-day", [true, true, false]],
  ["first-night", [true, false, false]],
  ["all", [true, true, true]],
] as const)("lastWords: %s, for night 1, the day and night 2", (lastWords, expected) => {
  const firstNight = table(standard, { sheriff: false, lastWords }).night({ kill: 5 });
  const byDay = firstNight.exile(1);
  const secondNight = byDay.night({ kill: 6 });
  const speaks = (match: Match) => match.do(pass).at === "speeches last-words";
  expect([firstNight, byDay, secondNight].map(speaks)).toEqual(expected);
});
