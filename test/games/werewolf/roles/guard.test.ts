import { expect, test } from "vitest";
import { guarded, table } from "../support/match.ts";

const match = table(guarded, { sheriff: false });
const guard = (target) => ({ type: "act", skill: "guard", target }) as const;

test("the guard turns the knife from the seat that he guards, his own included", () => {
  expect(match.night({ kill: 5, guard: 5 }).out).toEqual({});
  expect(match.night({ kill: 12, guard: 12 }).out).toEqual({});
  expect(match.night({ kill: 5, guard: 6 }).out).toEqual({ 5: "knife" });
});

test("guard and antidote together cancel out (同守同救), unless the house says otherwise", () => {
  const both = { kill: 5, guard: 5, save: true } as const;
  expect(match.night(both).out).toEqual({ 5: "knife" });
  const kinder = table(guarded, { sheriff: false, guardPlusAntidote: "lives" });
  expect(kinder.night(both).out).toEqual({});
});

test("he does not stop poison", () => {
  expect(match.night({ guard: 5, poison: 5 }).out).toEqual({ 5: "poison" });
});

test("he never guards one seat two nights running, but may after a night between", () => {
  const after = match.night({ guard: 5 }).exile(null);
  expect(after.night({}, "guard").refusalOf(guard(5))).toBe("guarded-twice");
  expect(after.night().exile(null).night({}, "guard").refusalOf(guard(5))).toBeNull();
});

test("a guard who is poisoned still guards that night", () => {
  expect(match.night({ kill: 5, guard: 5, poison: 12 }).out).toEqual({ 12: "poison" });
});
