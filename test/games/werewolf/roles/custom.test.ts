import { expect, test } from "vitest";
import { table } from "../support/match.ts";

const match = table("W wolf:黑蝙蝠 V villager:混血儿 seer god:小女孩", { sheriff: false });

test("a custom wolf wakes with the pack, checks as a wolf and may explode", () => {
  const day = match.night({ kill: 3, check: 2 });
  expect(day.state.acts).toMatchObject([{ seats: [1, 2] }, { finding: "wolf" }]);
  expect(day.until("speeches day").refusalOf({ type: "explode", seat: 2 })).toBeNull();
});

test("any other custom role is called, and has no skill", () => {
  const awake = match.night({}, "custom:小女孩");
  expect(awake.at).toBe("call custom:小女孩");
  expect(awake.prompt("act")).toBeUndefined();
});

test("a custom role counts with its group", () => {
  expect(match.night({ kill: 5 }).winner).toBeNull();
  expect(match.night({ kill: 5 }).exile(6).winner).toBe("wolves");
  expect(match.night({ kill: 3 }).exile(4).winner).toBe("wolves");
  expect(match.night().exile(1).winner).toBeNull();
});
