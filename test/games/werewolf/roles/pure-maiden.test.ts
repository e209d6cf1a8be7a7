import { expect, test } from "vitest";
import { night, round, sheetsOn } from "../support/rounds.ts";

// Wolf king 4, pure maiden 9, guard 12.
const { out, fault, use } = sheetsOn("WWW wolf-king VVVV pure-maiden witch hunter guard");

test("she sees another seat's card each night", () => {
  expect(use("gaze", night({ gaze: 4 }))?.role).toBe("wolf-king");
  expect(use("gaze", night({ gaze: 11 }))?.role).toBe("hunter");
  expect(fault(night({ gaze: 9 }))).toBe("rounds[0].night.gaze own-seat");
});

test("from night 2 a wolf that she sees dies, whatever guards it and though she dies too", () => {
  expect(out(round({ gaze: 1 }), night({ gaze: 5 }))).toEqual({});
  expect(out(round({ gaze: 1 }), night({ gaze: 1, guard: 1, kill: 9 }))).toEqual({
    1: "gaze 2",
    9: "knife 2",
  });
});

test("that death allows no shot", () => {
  expect(fault(round(), night({ gaze: 4 }, { shots: { 4: 9 } }))).toBe(
    "rounds[1].shots no-death-skill",
  );
});
