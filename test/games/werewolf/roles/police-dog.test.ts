import { expect, test } from "vitest";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Wolf king 4, detective 9, police dog 11, guard 12.
const { out, fault, use } = sheetsOn("WWW wolf-king VVVV detective witch police-dog guard");
const [wrong, right] = [round({}, { accuse: 5 }), round({}, { accuse: 1 })];

test("he acts only on the night after the accusation", () => {
  expect(fault(night({ bite: 1 }))).toBe("rounds[0].night.bite no-accusation");
  expect(fault(round({}, exile(1)), night({ sniff: 2 }))).toBe(
    "rounds[1].night.sniff no-accusation",
  );
  expect(fault(wrong, round(), night({ bite: 1 }))).toBe("rounds[2].night.bite no-accusation");
});

test("if the accused was good he may bite, which kills any seat whatever guards it", () => {
  expect(out(wrong, night({ bite: 1, guard: 1 }))).toEqual({ 1: "bite 2", 5: "accused 1" });
  expect(out(wrong, night({ bite: 6, kill: 6, save: true }))).toEqual({
    5: "accused 1",
    6: "bite 2",
  });
  expect(out(wrong, night())).toEqual({ 5: "accused 1" });
  expect(fault(wrong, night({ sniff: 1 }))).toBe("rounds[1].night.sniff no-sniff");
});

test("if the accused was a wolf he may check like a seer", () => {
  const answer = (sniff: number) => use("sniff", right, night({ sniff }))?.finding;
  expect([answer(2), answer(5)]).toEqual(["wolf", "good"]);
  expect(fault(right, night({ bite: 2 }))).toBe("rounds[1].night.bite no-bite");
});

test("he names another seat", () => {
  expect(fault(wrong, night({ bite: 11 }))).toBe("rounds[1].night.bite own-seat");
  expect(fault(right, night({ sniff: 11 }))).toBe("rounds[1].night.sniff own-seat");
});

test("a bitten wolf king has no shot", () => {
  expect(fault(wrong, night({ bite: 4 }, { shots: { 4: 9 } }))).toBe(
    "rounds[1].shots no-death-skill",
  );
});

test("a dog who was himself accused does not bite", () => {
  expect(fault(round({}, { accuse: 11 }), night({ bite: 1 }))).toBe(
    "rounds[1].night.bite role-is-out",
  );
});
