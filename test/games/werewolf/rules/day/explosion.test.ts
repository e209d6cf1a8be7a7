import { describe, expect, test } from "vitest";
import { standard, table } from "../../support/match.ts";

const explode = (seat) => ({ type: "explode", seat }) as const;
const close = { type: "close-speeches" } as const;

describe("by day", () => {
  const day = table(standard, { sheriff: false }).night();

  test("a wolf explodes in the speeches, and night falls with no vote", () => {
    const match = day.do(explode(1)).until("call");
    expect(match.out).toEqual({ 1: "explode" });
    expect(match.state).toMatchObject({ round: 2, votes: [] });
  });

  test("any wolf may explode in the runoff speeches", () => {
    expect(day.vote({ 1: 5, 5: 1 }).do(explode(2)).until("dusk").out).toEqual({ 2: "explode" });
  });

  test("not during a vote or last words, and only a wolf", () => {
    expect(day.until("vote").refusalOf(explode(1))).toBe("not-now");
    expect(day.exile(5).until("speeches last-words").refusalOf(explode(1))).toBe("not-now");
    expect(day.refusalOf(explode(5))).toBe("cannot-explode");
  });

  test("the last wolf's explosion loses the match", () => {
    expect(table("W VVVV seer", { sheriff: false }).night().do(explode(1)).winner).toBe("good");
  });
});

describe("in the election", () => {
  const speeches = (night, rules = {}) => table(standard, rules).night(night).stand(1, 5, 6, 9);

  test("the night's deaths are then announced, and their skills follow", () => {
    const match = speeches({ kill: 11 }).do(explode(1));
    expect(match.out).toEqual({ 1: "explode", 11: "knife" });
    expect(match.do({ type: "shoot", seat: 11, target: 2 }).until("dusk").out[2]).toBe("shot");
  });

  test("a wolf whom the night killed may explode: one death, by explosion", () => {
    expect(speeches({ poison: 1 }).do(explode(1)).state.deaths).toEqual([
      { seat: 1, cause: "explode", round: 1, time: "day" },
    ]);
  });

  test("the first postpones it: the same candidates, less the dead, before the next deaths", () => {
    const again = speeches({ kill: 5 }).do(explode(1)).night({ kill: 9 });
    expect([again.at, again.out[9]]).toEqual(["speeches election", undefined]);
    expect(again.do(close).prompt("vote")).toMatchObject({
      targets: [6, 9],
      voters: [2, 3, 4, 7, 8, 10, 11, 12],
    });
    expect(again.do({ type: "withdraw", seat: 6 }, close).state.election.elected).toBe(9);
  });

  test("after one in the runoff speeches, the vote starts afresh", () => {
    const tie = speeches({}).vote({ 7: 5, 8: 6 });
    const again = tie.do(explode(2)).night().do(close);
    expect(again.prompt("vote")?.targets).toEqual([1, 5, 6, 9]);
    expect(again.vote({ 7: 5, 8: 6 }).at).toBe("speeches election-runoff");
  });

  test("the second loses the badge, or the first if the house says so", () => {
    const twice = speeches({}).do(explode(1)).night().do(explode(2));
    const once = speeches({}, { explosionsToLoseBadge: 1 }).do(explode(1));
    for (const match of [twice, once]) {
      expect(match.state.election.lost).toBe("explosion");
      expect(match.night().at).toBe("speeches day");
    }
  });
});
