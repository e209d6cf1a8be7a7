import { expect, test } from "vitest";
import { play, refusal } from "../support/scenario.ts";

test("a turn has six phases, and draws 2", () => {
  const after = play({}, [], { phase: "start", stop: "end" });
  expect(after.all("phase-began").map(({ phase }) => phase)).toEqual([
    "judgement",
    "draw",
    "play",
    "discard",
    "end",
  ]);
  expect(after.handSizes).toEqual([2, 0, 0, 0]);
});

test("the hand is cut to current HP, by exactly the excess, from the hand", () => {
  const seats = { 1: "2 hp, slash, dodge, peach, duel, wears dilu" };
  expect(play(seats, ["1 discard with slash + duel"]).hand(1)).toEqual(["dodge", "peach"]);
  for (const cards of ["slash", "slash + duel + peach", "slash + dilu"])
    expect(refusal(seats, [`1 discard with ${cards}`])).toBe("wrong-cards");
});

test("there is no hand limit outside one's own Discard phase", () => {
  expect(play({ 2: "1 hp, slash, slash, slash" }, [], { stop: "end" }).handSizes[1]).toBe(3);
});

test("delayed tricks are judged newest first", () => {
  const after = play({ 1: "slash, slash, slash, awaits lightning, awaits indulgence" }, [], {
    phase: "start",
    pile: ["♠8", "♥10"],
  });
  expect(after).toMatchObject({
    judged: ["indulgence: ♠8 slash", "lightning: ♥10 slash"],
    skipped: ["play"],
    handSizes: [4, 0, 0, 0],
  });
  expect(after.awaiting(2)).toEqual(["lightning"]);
});

test("turns skip the dead, and a round starts with the Lord's", () => {
  const turns = play({ 1: "minister", 2: "lord", 4: "dead" }, [], { turns: 4 }).all("turn-began");
  expect(turns.map(({ seat, round }) => [seat, round])).toEqual([
    [2, 1],
    [3, 1],
    [1, 1],
    [2, 2],
  ]);
});

test("by an option, a match is drawn after so many rounds", () => {
  const after = play({}, [], { turns: 20, options: { rounds: 2 } });
  expect([after.winners, after.all("turn-began").length]).toEqual([["draw"], 8]);
});
