import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const turn = (card, seats = {}, answers = []) =>
  play({ 1: "awaits lightning", ...seats }, answers, { phase: "start", pile: [card] });

test("goes to its user, who cannot have two", () => {
  expect(play({ 1: "lightning" }, ["1 lightning"]).awaiting(1)).toEqual(["lightning"]);
  expect(refusal({ 1: "lightning, awaits lightning" }, ["1 lightning"])).toBe("not-offered");
});

test("strikes on spades 2 to 9, for 3 damage with no source, and is then discarded", () => {
  expect(["♠A", "♠2", "♠9", "♠10", "♣5"].map((card) => turn(card).hp[0])).toEqual([4, 1, 1, 4, 4]);
  expect(turn("♠9").all("damaged")).toMatchObject([{ source: null }]);
  expect(turn("♠9").discards).toEqual(["slash", "lightning"]);
});

test("moves on to the next living player who has none", () => {
  expect(turn("heart", { 2: "dead", 3: "awaits lightning" }).awaiting(4)).toEqual(["lightning"]);
});

test("moves on when cancelled, with no card turned", () => {
  const after = turn("♠9", { 1: "awaits lightning, cancel-all" }, ["1 cancel-all"]);
  expect([after.judged, after.awaiting(2)]).toEqual([[], ["lightning"]]);
});

test("returns to its holder if nobody else can take it, and waits for his next turn", () => {
  const after = play({ 1: "awaits lightning", 2: "awaits lightning" }, [], {
    size: 2,
    phase: "start",
    pile: ["heart", "♠9"],
  });
  expect([after.judged.length, after.awaiting(1), after.hp]).toEqual([1, ["lightning"], [4, 4]]);
});

test("its victim has no killer, and his other delayed trick is not judged", () => {
  const after = play({ 3: "3 hp, awaits indulgence, awaits lightning" }, [], {
    turn: 3,
    phase: "start",
    pile: ["♠9"],
  });
  expect(after).toMatchObject({
    deaths: [[3, null]],
    judged: { length: 1 },
    handSizes: [0, 0, 0, 0],
  });
  expect(after.discards.toSorted()).toEqual(["indulgence", "lightning", "slash"]);
});
