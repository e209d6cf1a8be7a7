import { expect, test } from "vitest";
import { script } from "../../../../services/games/werewolf/words/script.ts";
import { standard, table } from "../support/match.ts";

const noSheriff = { sheriff: false };
const save = (target) => ({ type: "act", skill: "antidote", target }) as const;
const poison = (target) => ({ type: "act", skill: "poison", target }) as const;

test("the antidote saves the knifed seat, and no other", () => {
  const match = table(standard, noSheriff);
  expect(match.night({ kill: 5, save: true }).out).toEqual({});
  expect(match.night({ kill: 5 }, "witch").refusalOf(save(6))).toBe("not-knifed");
  expect(match.night({}, "witch").refusalOf(save(6))).toBe("not-knifed");
});

test("she has one antidote and one poison a match", () => {
  const saved = table(standard, noSheriff).night({ kill: 5, save: true }).exile(null);
  expect(saved.night({ kill: 5 }, "witch").refusalOf(save(5))).toBe("antidote-spent");
  const poisoned = saved.night({ poison: 1 }).exile(null);
  expect(poisoned.night({}, "witch").refusalOf(poison(2))).toBe("poison-spent");
});

test("she never uses both in one night", () => {
  const saved = table(standard).night({ kill: 5 }, "witch").do(save(5));
  expect(saved.refusalOf(poison(1))).toBe("not-their-skill");
});

test.each([
  ["never", "no-self-save", "no-self-save"],
  ["first-night", null, "no-self-save"],
  ["always", null, null],
] as const)("witchSelfSave: %s", (witchSelfSave, firstNight, secondNight) => {
  const match = table(standard, { ...noSheriff, witchSelfSave });
  expect(match.night({ kill: 10 }, "witch").refusalOf(save(10))).toBe(firstNight);
  const later = match.night().exile(null);
  expect(later.night({ kill: 10 }, "witch").refusalOf(save(10))).toBe(secondNight);
});

test("she is told the knifed seat only while she has the antidote", () => {
  const match = table(standard, noSheriff);
  expect(match.night({ kill: 5 }, "witch").state.news).toEqual([
    { seat: 10, news: { about: "knife", seat: 5 } },
  ]);
  const spent = match.night({ kill: 5, save: true }).exile(null);
  expect(spent.night({ kill: 6 }, "witch").state.news).toEqual([]);
});

test("a witch who is knifed still poisons that night", () => {
  const match = table(standard, noSheriff).night({ kill: 10, poison: 1 });
  expect(match.out).toEqual({ 1: "poison", 10: "knife" });
});

test("poison takes any living seat, her own included", () => {
  const match = table(standard, noSheriff).night({ kill: 5 }).exile(null);
  expect(match.night({}, "witch").refusalOf(poison(5))).toBe("seat-is-out");
  expect(match.night({ poison: 10 }).out[10]).toBe("poison");
});

test("knifed and poisoned is one death, by poison", () => {
  expect(table(standard, noSheriff).night({ kill: 5, poison: 5 }).state.deaths).toEqual([
    { seat: 5, cause: "poison", round: 1, time: "night" },
  ]);
});

test("the judge is warned where the words of her call do not hold", () => {
  const signs = (dusk, kill) =>
    script(dusk.night({ kill }, "witch").steps).flatMap(({ kind, words }) => {
      return kind === "show" ? words.zh : [];
    });
  const match = table(standard, noSheriff);
  expect(signs(match, 5)).toEqual(["比出5号"]);
  expect(signs(match, 10)).toEqual(["比出10号", "今晚不能自救：摇头"]);
  expect(signs(table(standard, { witchSelfSave: "always" }), 10)).toEqual(["比出10号"]);
  const spent = match.night({ kill: 5, save: true }).exile(null);
  expect(signs(spent, 10)).toEqual(["解药已用：不要比出刀口"]);
});
