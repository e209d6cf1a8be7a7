import { expect, test } from "vitest";
import { reason, standard, table } from "../support/match.ts";

const match = table(standard, { sheriff: false });
const shoot = (target, seat = 11) => ({ type: "shoot", seat, target }) as const;

test("a hunter shoots when he is knifed, exiled or put out by a ruling", () => {
  expect(match.night({ kill: 11 }).do(shoot(1)).out).toEqual({ 11: "knife", 1: "shot" });
  expect(match.night().exile(11).do(shoot(1)).out).toEqual({ 11: "exile", 1: "shot" });
  const putOut = match.night().do({ type: "put-out", seats: [11], reason });
  expect(putOut.do(shoot(1)).out).toEqual({ 11: "ruling", 1: "shot" });
});

test("a poisoned hunter does not shoot, even if he was knifed too", () => {
  expect(match.night({ kill: 5, poison: 11 }).refusalOf(shoot(1))).toBe("poisoned-hunter");
  expect(match.night({ kill: 11, poison: 11 }).refusalOf(shoot(1))).toBe("poisoned-hunter");
});

test("each night he is shown whether he could shoot", () => {
  const shown = (night) => match.night(night, "hunter").state.news[0].news;
  expect(shown({ kill: 11 })).toEqual({ about: "shot", ready: true });
  expect(shown({ poison: 11 })).toEqual({ about: "shot", ready: false });
});

test("he shoots once, on dying, at a living seat", () => {
  const dying = match.night({ kill: 11, poison: 2 });
  expect(dying.refusalOf(shoot(2))).toBe("seat-is-out");
  expect(dying.do(shoot(1)).refusalOf(shoot(3))).toBe("not-dying");
  expect(match.night({ kill: 5 }).refusalOf(shoot(1))).toBe("not-dying");
  expect(match.night({ kill: 5 }).refusalOf(shoot(1, 5))).toBe("no-gun");
});

test("a hunter whose death ends the match does not shoot", () => {
  const last = table("W VVVV hunter", { sheriff: false }).night({ kill: 6 });
  expect(last.winner).toBe("wolves");
  expect(last.refusalOf(shoot(1, 6))).toBe("match-over");
});

test("his shot can win the match, or lose it", () => {
  const dying = table("WW V seer witch hunter", { sheriff: false }).night({ kill: 6, poison: 1 });
  expect(dying.do(shoot(2, 6)).winner).toBe("good");
  expect(dying.do(shoot(3, 6)).winner).toBe("wolves");
});

test("a hunter who is shot shoots in turn", () => {
  const pair = table("WW VV seer hunter hunter", { sheriff: false }).night({ kill: 6 });
  expect(pair.do(shoot(7, 6), shoot(1, 7)).out).toEqual({ 6: "knife", 7: "shot", 1: "shot" });
});
