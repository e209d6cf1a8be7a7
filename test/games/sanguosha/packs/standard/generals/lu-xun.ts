import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("Modesty bars Stealing and Indulging in Pleasure, and not Sabotage", () => {
  const seats = { 1: "stealing, indulgence, sabotage", 2: "lu-xun, wears crossbow", 4: "peach" };
  for (const card of ["stealing", "indulgence"])
    expect(refusal(seats, [`1 ${card} at 2`])).toBe("wrong-targets");
  expect(play(seats, ["1 sabotage at 2"]).worn(2)).toEqual([]);
});

test("Replenish draws before his last card takes effect", () => {
  const after = play({ 1: "lu-xun, duel", 2: "slash" }, ["1 duel at 2", "2 slash", "1 slash"]);
  expect(after).toMatchObject({ hp: [3, 3, 4, 4], handSizes: [1, 0, 0, 0] });
});

test("Replenish follows any loss of the last hand card, and no other", () => {
  expect(
    play({ 1: "zhang-liao", 2: "lu-xun, peach" }, ["1 raid at 2"], { phase: "draw" }).hand(2),
  ).toEqual(["slash"]);
  expect(play({ 1: "lu-xun, dilu, peach" }, ["1 dilu"]).asked).toEqual([]);
  expect(play({ 1: "sabotage", 2: "lu-xun, wears dilu" }, ["1 sabotage at 2"]).asked).toEqual([]);
});

test("the card drawn for the first Dodge may be the second", () => {
  expect(
    play({ 1: "lu-bu, slash", 2: "lu-xun, dodge" }, ["1 slash at 2", "2 dodge", "2 dodge"], {
      pile: ["dodge"],
    }).hp[1],
  ).toBe(3);
});
