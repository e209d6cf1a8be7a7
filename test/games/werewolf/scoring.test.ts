import { describe, expect, test } from "vitest";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { werewolfScoring } from "../../../services/games/werewolf/scoring/scoring.ts";
import { type Match, reason, standard, table } from "./support/match.ts";

const noSheriff = { sheriff: false };

/** The deeds whose rule matches, as "seat rule". A match that is not over is called for `winner`. */
function deeds(played: Match, rule: RegExp, winner: "good" | "wolves" = "wolves") {
  const { steps, state } = played.winner
    ? played
    : played.do({ type: "call-result", winner, reason });
  const stamped = steps.map((step, index) => ({ id: `${index}`, actor: {}, at: "", ...step }));
  const all = werewolfScoring.deedsOf(stamped, state, werewolf.result(state).seats);
  return all.filter((deed) => rule.test(deed.rule)).map((deed) => `${deed.seat} ${deed.rule}`);
}

describe("hits", () => {
  test("the accusation and the bite are hits", () => {
    const match = table("WWW phantom-king VVVV detective witch police-dog guard", noSheriff)
      .night()
      .until("speeches day")
      .do(
        { type: "order", first: 1, direction: "up" },
        { type: "declare", skill: "investigate", seat: 9 },
      )
      .until("accusation")
      .do({ type: "declare", skill: "accuse", seat: 9, target: 5 })
      .night({ bite: 1, guard: 2 });
    expect(deeds(match, /hit/)).toEqual(["9 hit-villager", "11 hit-wolf"]);
  });

  test("a hunt and a dream are not", () => {
    const match = table("WWWW VVVV seer dreamer demon-hunter idiot", noSheriff)
      .night({ dream: 2 })
      .exile(null)
      .night({ dream: 2, hunt: 1 });
    expect(match.out).toEqual({ 1: "hunt", 2: "dream" });
    expect(deeds(match, /hit/)).toEqual([]);
  });

  test("a swapped poison is judged by the seat named", () => {
    const swapped = table("WWWW VVVV seer witch hunter magician", noSheriff);
    expect(deeds(swapped.night({ swap: [1, 5], poison: 1 }), /hit/)).toEqual(["10 hit-wolf"]);
  });
});

describe("changed sides", () => {
  const puppets = table("WWW witch VVVVV seer hunter guard", { ...noSheriff, puppet: true });

  test("a puppet is a wolf to vote for, and scores for no ballot or hit of its own", () => {
    const match = puppets.night({ puppet: 4, poison: 1 }).vote({ 4: 1, 5: 4, 6: 7 });
    expect(deeds(match, /hit|ballot/)).toEqual(["5 right-ballot", "6 wrong-ballot"]);
  });

  test("a wild child is a wolf to vote for only once he has turned", () => {
    const match = table("WWW wild-child VVVV seer witch hunter idiot", noSheriff)
      .night({ idol: 5 })
      .vote({ 6: 4, 1: 5, 2: 5, 4: 5 })
      .night()
      .vote({ 7: 4 });
    expect(deeds(match, /ballot/)).toEqual(["6 wrong-ballot", "7 right-ballot"]);
  });

  test("a third side is neither a right nor a wrong target, and scores for none", () => {
    const lovers = table("WWW cupid VVVV seer witch hunter idiot", noSheriff);
    const ballots = { 6: 1, 7: 4, 8: 2, 10: 2 };
    const third = lovers.night({ lovers: [1, 10], poison: 3 }).vote(ballots);
    expect(deeds(third, /hit|ballot/)).toEqual(["8 right-ballot"]);
    const good = lovers.night({ lovers: [9, 10], poison: 3 }).vote(ballots);
    expect(deeds(good, /hit|ballot/)).toEqual([
      "6 right-ballot",
      "7 wrong-ballot",
      "8 right-ballot",
      "10 right-ballot",
      "10 hit-wolf",
    ]);
  });

  test("a third side's win can have a price of its own", () => {
    const winner = { seat: 4, role: "cupid", side: "other", won: true, survived: true };
    const met = werewolfScoring.metBy(winner, "other");
    expect(werewolfScoring.rules.map(({ id }) => id)).toEqual(expect.arrayContaining(met));
    expect(met).toEqual(["win", "win-as-other"]);
  });
});

test("a vote that the prince made void does not count, though no other follows", () => {
  const match = table("WWWW VVVV seer witch hunter prince", noSheriff).night().vote({ 5: 1, 6: 7 });
  expect(deeds(match, /ballot/)).toHaveLength(2);
  expect(deeds(match.do({ type: "declare", skill: "void-vote", seat: 12 }), /ballot/)).toEqual([]);
});

describe("explosions", () => {
  const explode = (seat: number) => ({ type: "explode", seat }) as const;
  const inElection = (night = {}, layout = standard) => table(layout).night(night).stand(1, 2, 9);

  test("the first in the election is marked, if the wolves win", () => {
    const twice = inElection().do(explode(1)).night().until("speeches election").do(explode(2));
    expect(deeds(twice, /explosion/)).toEqual(["1 election-explosion"]);
    expect(deeds(twice, /explosion/, "good")).toEqual([]);
  });

  test("not a poisoned wolf's, the blood moon's, or one by day", () => {
    const bloodMoon = inElection({}, "blood-moon WWW VVVV seer witch demon-hunter idiot");
    const byDay = table(standard).night().elect(9).until("speeches day");
    for (const match of [inElection({ poison: 1 }), bloodMoon, byDay]) {
      expect(deeds(match.do(explode(1)), /explosion/)).toEqual([]);
    }
  });

  test("a good loser who is knifed after one, before any exile vote, is marked", () => {
    const match = inElection({ kill: 5 }).do(explode(1)).night({ kill: 6, poison: 7 });
    expect(deeds(match, /knifed/)).toEqual(["6 knifed-before-voting"]);
    expect(deeds(match, /knifed/, "good")).toEqual([]);
  });

  test("not once a vote has been held, or if that death ended the match", () => {
    const day = (match: Match) => match.until("speeches day").do(explode(1));
    const voted = day(table(standard, noSheriff).night().exile(null).night()).night({ kill: 6 });
    expect(deeds(voted, /knifed/)).toEqual([]);

    const last = day(table("WW VV seer witch", noSheriff).night({ kill: 3 }));
    expect(last.night({ kill: 4 }).winner).toBe("wolves");
    expect(deeds(last.night({ kill: 4 }), /knifed/)).toEqual([]);
    expect(deeds(last.night({ kill: 5, poison: 4 }), /knifed/)).toEqual(["5 knifed-before-voting"]);
  });
});
