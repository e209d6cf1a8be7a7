import { expect, test } from "vitest";
import { reason, table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const layout = "WWWW VVVV seer witch idiot crow";
const match = table(layout, { sheriff: false });
const cursed = match.night({ curse: 1 });
const even = { 5: 1, 6: 2 };

test("the cursed has one more vote against it, shown with the count", () => {
  expect(cursed.vote(even).out).toEqual({ 1: "exile" });
  expect(cursed.vote(even).knownTo("spectator").votes).toMatchObject([{ extra: [1] }]);
});

test("the curse alone can make a tie, and counts in the runoff too", () => {
  const tied = cursed.vote({ 5: 2 });
  expect(tied.state.stage).toMatchObject({ among: [1, 2] });
  expect(tied.vote(even).out).toEqual({ 1: "exile" });
  const without = cursed.vote({ 5: 2, 6: 2, 7: 3, 8: 3 });
  expect(without.vote({ 5: 2 }).out).toEqual({ 2: "exile" });
});

test("if all abstain, nobody is exiled", () => {
  expect(cursed.exile(null).out).toEqual({});
});

test("it does not count in the election, or against a seat that cannot be voted for", () => {
  expect(table(layout).night({ curse: 1 }).stand(1, 2).vote(even).at).toBe(
    "speeches election-runoff",
  );
  expect(match.night({ curse: 5, kill: 5 }).vote({ 6: 2 }).out[2]).toBe("exile");
  expect(match.night().exile(11).night({ curse: 11 }).vote({ 6: 2 }).out[2]).toBe("exile");
});

test("it outlives the crow and waits out a day with no vote, unless he curses again", () => {
  expect(match.night({ curse: 1, kill: 12 }).vote(even).out[1]).toBe("exile");
  const exploded = cursed.do({ type: "explode", seat: 4 });
  expect(exploded.night().vote(even).out[1]).toBe("exile");
  expect(exploded.night({ curse: 2 }).vote(even).out[2]).toBe("exile");
});

test("one vote spends it, a ruled one too", () => {
  const ruled = cursed
    .until("vote")
    .do({ type: "vote", ballots: null, ruling: { seat: 3, reason } });
  for (const dusk of [cursed.exile(3), ruled]) {
    expect(dusk.night().vote(even).at).toBe("speeches exile-runoff");
  }
});

test("never the same seat twice running", () => {
  const second = cursed.exile(3).night({}, "crow");
  expect(second.refusalOf({ type: "act", skill: "curse", target: 1 })).toBe("twice-running");
});

test("only he knows of it until the ballots are counted", () => {
  expect(whoCanTell(cursed.until("vote"), match.night({ curse: 2 }).until("vote"))).toEqual([12]);
});
