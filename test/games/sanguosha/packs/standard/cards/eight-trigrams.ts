import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const seats = { 1: "slash, arrow-rain", 2: "dodge, wears eight-trigrams" };

test("a red judgement is a Dodge, against a Slash or Arrow Rain", () => {
  expect(
    play(seats, ["1 slash at 2", "1 arrow-rain"], { pile: ["heart", "diamond"] }),
  ).toMatchObject({ hp: [4, 4, 3, 3], handSizes: [0, 1, 0, 0] });
});

test("after a black one a real Dodge may be given, and no second judgement", () => {
  expect(play(seats, ["1 slash at 2", "2 eight-trigrams", "2 dodge"]).hp[1]).toBe(4);
  expect(refusal(seats, ["1 slash at 2", "2 eight-trigrams", "2 eight-trigrams"])).toBe(
    "not-offered",
  );
});
