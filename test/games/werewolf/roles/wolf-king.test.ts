import { expect, test } from "vitest";
import { reason, table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const match = table("WWW wolf-king VVVV seer witch hunter guard", { sheriff: false });
const shot = (seat, target) => ({ type: "shoot", seat, target }) as const;

test("he knifes with the pack, and shoots when exiled, knifed or ruled out", () => {
  const day = match.night({ kill: 5 });
  expect(day.state.acts[0].seats).toEqual([1, 2, 3, 4]);
  expect(day.exile(4).do(shot(4, 9)).out).toMatchObject({ 4: "exile", 9: "shot" });
  expect(match.night({ kill: 4 }).refusalOf(shot(4, 9))).toBeNull();
  expect(day.do({ type: "put-out", seats: [4], reason }).refusalOf(shot(4, 9))).toBeNull();
});

test("poisoned or exploded, he does not shoot", () => {
  expect(match.night({ poison: 4 }).refusalOf(shot(4, 9))).toBe("poisoned-hunter");
  const exploded = match.night().do({ type: "explode", seat: 4 });
  expect(exploded.refusalOf(shot(4, 9))).toBe("no-death-skill");
});

test("he and the hunter may each answer the other's shot", () => {
  const day = match.night();
  expect(day.exile(4).do(shot(4, 11), shot(11, 1)).out[1]).toBe("shot");
  expect(day.exile(11).do(shot(11, 4), shot(4, 9)).out[9]).toBe("shot");
});

test("as the last wolf he has lost before he can shoot", () => {
  const last = table("wolf-king VVVV seer", { sheriff: false }).night().exile(1);
  expect(last.winner).toBe("good");
});

test("only the pack knows him, until he shoots", () => {
  const other = table("WW wolf-king W VVVV seer witch hunter guard", { sheriff: false });
  const [one, two] = [match, other].map((world) => world.night({ check: 4 }).exile(4));
  expect(whoCanTell(one.until("dusk"), two.until("dusk"))).toEqual([1, 2, 3, 4]);
  expect(one.do(shot(4, 9)).knownTo("spectator").roles).toEqual({ 4: "wolf-king" });
});
