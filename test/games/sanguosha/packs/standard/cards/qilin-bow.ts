import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const seats = {
  1: "slash, wears qilin-bow",
  2: "dodge, wears dilu, wears red-hare, wears crossbow",
};

test("a Slash that hits may also discard either mount", () => {
  const after = play(seats, ["1 slash at 2", "1 qilin-bow with red-hare"]);
  expect([after.hp[1], after.worn(2)]).toEqual([3, ["dilu", "crossbow"]]);
});

test("takes nothing but a mount, and nothing after a Dodge", () => {
  expect(refusal(seats, ["1 slash at 2", "1 qilin-bow with crossbow"])).toBe("wrong-cards");
  expect(play(seats, ["1 slash at 2", "2 dodge"]).asked).toEqual(["2 dodge"]);
});

test("the mount goes before the damage, too soon for First Aid", () => {
  const after = play({ ...seats, 2: "hua-tuo, 1 hp, wears red-hare" }, [
    "1 slash at 2",
    "1 qilin-bow",
  ]);
  expect(after).toMatchObject({ asked: ["1 qilin-bow"], deaths: [[2, 1]] });
});
