import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("Medicine heals any wounded player for a hand card, once in a Play phase", () => {
  const seats = { 1: "hua-tuo, 1 hp, slash, slash", 3: "1 hp" };
  expect(play(seats, ["1 medicine at 3"]).hp).toEqual([1, 4, 2, 4]);
  expect(play(seats, ["1 medicine at 1"]).hp).toEqual([2, 4, 1, 4]);
  expect(refusal(seats, ["1 medicine at 2"])).toBe("wrong-targets");
  expect(refusal(seats, ["1 medicine at 1", "1 medicine at 3"])).toBe("not-offered");
});

test("First Aid makes a Peach of a red mount in another's turn", () => {
  expect(
    play({ 1: "slash", 2: "hua-tuo, 1 hp, wears red-hare" }, [
      "1 slash at 2",
      "2 peach with red-hare",
    ]),
  ).toMatchObject({ hp: [4, 1, 4, 4], deaths: [] });
});

test("First Aid is barred in his own turn", () => {
  expect(
    refusal({ 1: "hua-tuo, slash, dodge, wears red-hare", 2: "1 hp" }, [
      "1 slash at 2",
      "1 first-aid for dying",
    ]),
  ).toBe("not-offered");
});
