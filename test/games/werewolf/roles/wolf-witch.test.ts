import { expect, test } from "vitest";
import { night, round, sheetsOn } from "../support/rounds.ts";

// Wolf witch 4, pure maiden 9, guard 12.
const { out, fault, use } = sheetsOn("WWW wolf-witch VVVV pure-maiden witch hunter guard");

test("he sees the card of a seat that is not a wolf, and the pack is not shown it", () => {
  expect(use("scry", night({ scry: 10 }))).toMatchObject({ seats: [4], role: "witch" });
  for (const scry of [1, 4]) expect(fault(night({ scry }))).toBe("rounds[0].night.scry is-wolf");
});

test("from night 2 the maiden dies if he sees her, and nobody else does", () => {
  expect(out(round({ scry: 9 }), night({ scry: 10 }))).toEqual({});
  expect(out(round(), night({ scry: 9, kill: 9, save: true }))).toEqual({ 9: "gaze 2" });
});

test("if they see each other, both die", () => {
  expect(out(round(), night({ scry: 9, gaze: 4 }))).toEqual({ 4: "gaze 2", 9: "gaze 2" });
});
