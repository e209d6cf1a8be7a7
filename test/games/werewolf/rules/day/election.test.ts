import { describe, expect, test } from "vitest";
import { standard, table } from "../../support/match.ts";

const morning = table(standard).night({ kill: 5 });
const everyone = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const close = { type: "close-speeches" } as const;
const withdraw = (seat) => ({ type: "withdraw", seat }) as const;
const ballots = (cast) => ({ type: "vote", ballots: cast }) as const;

test("the election comes before the deaths are announced, and a victim can win it", () => {
  expect([morning.at, morning.out]).toEqual(["stand", {}]);
  const elected = morning.stand(1, 5).vote({ 2: 1, 6: 5, 7: 5 });
  expect([elected.state.election.elected, elected.out]).toEqual([5, { 5: "knife" }]);
  expect(elected.do({ type: "pass" }).at).toBe("badge");
});

test("a victim votes", () => {
  expect(morning.stand(1, 9).vote({ 5: 9 }).state.sheriff).toBe(9);
});

test("a night that decides the match leaves no election", () => {
  const match = table("W VVVV seer").night({ kill: 6 });
  expect([match.winner, match.out]).toEqual(["wolves", { 6: "knife" }]);
});

test("only those who never stood vote, and only for those who still stand", () => {
  const voting = morning.stand(1, 4, 9).do(withdraw(4), close);
  expect(voting.refusalOf(ballots({ 1: 1 }))).toBe("no-vote");
  expect(voting.refusalOf(ballots({ 4: 1 }))).toBe("no-vote");
  expect(voting.refusalOf(ballots({ 2: 4 }))).toBe("not-nominee");
  expect(voting.refusalOf(ballots({ 2: 3 }))).toBe("not-nominee");
});

test("only a standing candidate withdraws, and only until the speeches close", () => {
  const speeches = morning.stand(1, 4, 9).do(withdraw(4));
  expect(speeches.refusalOf(withdraw(4))).toBe("not-standing");
  expect(speeches.refusalOf(withdraw(2))).toBe("not-standing");
  expect(speeches.do(close).refusalOf(withdraw(1))).toBe("not-now");
});

test("the one candidate left is elected with no vote, once the speeches close", () => {
  const alone = morning.stand(1, 9).do(withdraw(1));
  expect(alone.state.sheriff).toBeNull();
  expect(alone.do(close).state).toMatchObject({ sheriff: 9, votes: [] });
});

test.each([
  ["no-candidate", () => morning.stand().do(close)],
  ["no-candidate", () => morning.stand(9).do(withdraw(9), close)],
  ["no-voter", () => morning.stand(...everyone).do(close)],
  ["abstained", () => morning.stand(1, 9).vote({ 2: null })],
])("there is no badge: %s", (lost, play) => {
  const { state, out } = play();
  expect(state).toMatchObject({ sheriff: null, election: { status: "closed", lost } });
  expect(out).toEqual({ 5: "knife" });
});

test("when everyone stands and all but one withdraw, that one is elected", () => {
  const match = morning.stand(...everyone).do(...everyone.slice(1).map(withdraw), close);
  expect(match.state.sheriff).toBe(1);
});

describe("a tie", () => {
  const tie = (rules = {}) => {
    const speeches = table(standard, rules).night().stand(1, 4, 9, 10).do(withdraw(4));
    return speeches.vote({ 2: 1, 3: 1, 5: 9, 6: 9, 7: 10 });
  };

  test("brings speeches by the tied, and a runoff among them", () => {
    expect([tie().at, tie().prompt("speak")?.seats]).toEqual(["speeches election-runoff", [1, 9]]);
    expect(
      tie()
        .do(close)
        .refusalOf(ballots({ 7: 10 })),
    ).toBe("not-nominee");
    expect(tie().vote({ 2: 1, 5: 9, 7: 9 }).state.sheriff).toBe(9);
  });

  test("is settled by those who never stood, or by everyone else if the house says so", () => {
    const voters = (rules) => tie(rules).do(close).prompt("vote")?.voters;
    expect(voters({})).toEqual([2, 3, 5, 6, 7, 8, 11, 12]);
    const wider = voters({ electionRunoffVoters: "everyone-else" });
    expect(wider).toEqual([2, 3, 4, 5, 6, 7, 8, 10, 11, 12]);
  });

  test("a second time leaves no badge", () => {
    expect(tie().vote({ 2: 1, 5: 9 }).state.election.lost).toBe("tie");
  });

  test("ends if one of two withdraws", () => {
    expect(tie().do(withdraw(1), close).state.sheriff).toBe(9);
  });
});

test("there is one election a match, and none where the house has no sheriff", () => {
  expect(morning.stand().exile(null).night().at).toBe("speeches day");
  expect(table(standard, { sheriff: false }).night().at).toBe("speeches day");
});
