import { expect, test } from "vitest";
import { table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const layout = "WW hidden-wolf wolf-king VVVV seer witch idiot knight";
const day = table(layout, { sheriff: false }).night();
const duel = (target, seat = 12) => ({ type: "duel", seat, target }) as const;

test("a wolf dies with no death skill, and night falls", () => {
  const won = day.do(duel(4));
  expect(won.refusalOf({ type: "shoot", seat: 4, target: 9 })).toBe("no-death-skill");
  expect(won.until("dusk").out).toEqual({ 4: "duel" });
  expect(won.knownTo("spectator").roles).toEqual({ 12: "knight" });
  expect(day.do(duel(3)).out).toEqual({ 3: "duel" });
});

test("against anyone else he dies, and the day goes on", () => {
  expect(day.do(duel(9)).exile(1).out).toEqual({ 12: "duel", 1: "exile" });
});

test("he duels once, and only another living seat", () => {
  const later = day.do(duel(1)).night({ kill: 5 }).until("speeches day");
  expect(later.refusalOf(duel(2))).toBe("duel-spent");
  expect(day.refusalOf(duel(12))).toBe("own-seat");
  expect(day.refusalOf(duel(1, 9))).toBe("cannot-duel");
  expect(day.exile(1).night().refusalOf(duel(1))).toBe("seat-is-out");
});

test("not in the election, a runoff, a vote or last words", () => {
  const moments = [
    table(layout).night().stand(1, 9),
    day.vote({ 1: 5, 5: 1 }),
    day.until("vote"),
    day.exile(5).until("speeches last-words"),
  ];
  expect(moments.map((match) => match.refusalOf(duel(1)))).toEqual(moments.map(() => "not-now"));
});

test("a sheriff who loses his duel passes the badge before the speeches go on", () => {
  const lost = table(layout).night().elect(12).do(duel(5)).until("badge");
  expect(lost.do({ type: "pass-badge", to: 5 }).until("speeches day").state.sheriff).toBe(5);
});

test("the duel may end the match either way", () => {
  const last = table("W VVVV knight", { sheriff: false }).night();
  expect([last.do(duel(1, 6)).winner, last.do(duel(2, 6)).winner]).toEqual(["good", "wolves"]);
});

test("nobody knows him until he duels, and he learns no more than wolf or good", () => {
  const moved = table("WW hidden-wolf wolf-king VVV knight seer witch idiot V", { sheriff: false });
  expect(whoCanTell(day.exile(1), moved.night().exile(1))).toEqual([8, 12]);
  const other = table("wolf-king W hidden-wolf W VVVV seer witch idiot knight", { sheriff: false });
  expect(whoCanTell(day.do(duel(4)), other.night().do(duel(4)))).toEqual([1, 2, 3, 4]);
});
