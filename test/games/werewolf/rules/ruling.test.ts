import { expect, test } from "vitest";
import { reason, standard, table } from "../support/match.ts";

const match = table(standard, { sheriff: false });
const ruledVote = (seat, ballots = null) => {
  return { type: "vote", ballots, ruling: { seat, reason } } as const;
};
const call = (winner, winners?) => ({ type: "call-result", winner, winners, reason }) as const;

test("a ruling replaces a night's deaths; one that the rules also gave keeps its cause", () => {
  expect(match.night({ kill: 5, poison: 1, ruled: [7, 5] }).out).toEqual({
    5: "knife",
    7: "ruling",
  });
  expect(match.night({ kill: 5, ruled: [] }).out).toEqual({});
});

test("a ruling replaces a vote's result, and the ballots stay on record", () => {
  const voting = match.night().until("vote");
  const ruled = voting.do(ruledVote(2, { 5: 1 }));
  expect([ruled.out, ruled.state.votes.length]).toEqual([{ 2: "exile" }, 1]);
  expect(voting.do(ruledVote(null, { 5: 1 })).out).toEqual({});
  expect(voting.do(ruledVote(12)).state.flipped).toEqual([12]);
  expect(voting.refusalOf({ type: "vote", ballots: null })).toBe("no-ballots");
});

test("a ruling can settle the election", () => {
  const voting = table(standard).night().stand(1, 9).until("vote");
  expect(voting.do(ruledVote(9)).state.sheriff).toBe(9);
  expect(voting.do(ruledVote(null)).state.election.lost).toBe("ruling");
});

test("the day goes on after a seat is put out, unless that decides the match", () => {
  const putOut = (...seats) => match.night().do({ type: "put-out", seats, reason });
  expect(putOut(5).until("vote").prompt("vote")?.voters).not.toContain(5);
  expect(putOut(5, 6, 7, 8).winner).toBe("wolves");
});

test("a ruling moves the badge, or tears it", () => {
  const day = table(standard).night().elect(9);
  const move = (to) => ({ type: "move-badge", to, reason }) as const;
  expect(day.do(move(1)).state.sheriff).toBe(1);
  expect(day.do(move(null)).state.sheriff).toBeNull();
  expect(day.refusalOf(move(9))).toBe("badge-stays");
});

test("a called result ends the match with a winner and a reason", () => {
  expect(match.night().do(call("wolves")).state.ending).toEqual({
    winner: "wolves",
    winners: [1, 2, 3, 4],
    called: reason,
  });
});

test("a third side's win lists its seats, and no other does", () => {
  const day = match.night();
  expect(day.do(call("other", [9, 1])).state.ending?.winners).toEqual([1, 9]);
  expect(day.refusalOf(call("other"))).toBe("winners-needed");
  expect(day.refusalOf(call("good", [9]))).toBe("winners-implied");
});

test("a match called in the election still counts the night's deaths", () => {
  expect(table(standard).night({ kill: 5 }).do(call("good")).out).toEqual({ 5: "knife" });
});
