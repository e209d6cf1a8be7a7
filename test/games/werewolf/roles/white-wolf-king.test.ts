import { expect, test } from "vitest";
import { table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const layout = "WWW white-wolf-king VVVV seer witch hunter knight";
const day = table(layout, { sheriff: false }).night();
const explode = (seat, take?) => ({ type: "explode", seat, take }) as const;
const shot = { type: "shoot", seat: 11, target: 1 } as const;

test("exploding, he may take another living seat, and the day ends", () => {
  const taken = day.do(explode(4, 9));
  expect(taken.until("dusk").out).toEqual({ 4: "explode", 9: "taken" });
  expect(taken.knownTo("spectator").roles).toEqual({ 4: "white-wolf-king" });
  expect(day.refusalOf(explode(4, 4))).toBe("own-seat");
  expect(day.refusalOf(explode(1, 9))).toBe("cannot-take");
});

test("exiled, he takes nobody", () => {
  expect(day.exile(4).prompt("shoot")).toBeUndefined();
});

test("a hunter whom he takes may shoot", () => {
  expect(day.do(explode(4, 11), shot).out[1]).toBe("shot");
});

test("in the election he may take one of the night's dead, who dies once", () => {
  const election = (night) => table(layout).night(night).stand(4, 9);
  expect(election({ kill: 11 }).do(explode(4, 11), shot).state.deaths).toHaveLength(3);
  expect(election({ poison: 11 }).do(explode(4, 11)).refusalOf(shot)).toBe("poisoned-hunter");
  expect(election({ poison: 4 }).do(explode(4, 9)).out).toEqual({ 4: "explode", 9: "taken" });
});

test("the last wolf wins by taking the last god, and loses by taking anyone else", () => {
  const last = table("white-wolf-king VVVV seer", { sheriff: false }).night();
  expect(last.do(explode(1, 6)).winner).toBe("wolves");
  expect(last.do(explode(1, 2)).winner).toBe("good");
});

test("exploding alone, he looks like any wolf", () => {
  const other = table("WW white-wolf-king W VVVV seer witch hunter knight", { sheriff: false });
  expect(whoCanTell(day.do(explode(4)), other.night().do(explode(4)))).toEqual([1, 2, 3, 4]);
});
