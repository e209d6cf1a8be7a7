import { expect, test } from "vitest";
import { result } from "../../../../../services/games/werewolf/rules/result/figures.ts";
import { type Match, reason, table } from "../../support/match.ts";

const noSheriff = { sheriff: false };

/** Each seat's result, from seat 1, once the judge has called the match. */
function called(match: Match) {
  const { seats, figures } = result(
    match.do({ type: "call-result", winner: "wolves", reason }).state,
  );
  const at = (seat: number) => ({ ...seats[seat - 1], ...(seats[seat - 1].figures as object) });
  return { at, figures };
}

test("a puppet keeps its role, wins as a wolf, and has no plays; it is a wolf to others' ballots", () => {
  const { at } = called(
    table("WW wolf-king seer VVVVV witch hunter guard", { ...noSheriff, puppet: true })
      .night({ puppet: 4, check: 1 })
      .exile(4),
  );
  expect(at(4)).toMatchObject({ role: "seer", group: "wolf", side: "wolves", won: true });
  expect(at(4).plays).toEqual({});
  expect(at(5).ballots).toEqual({ cast: 1, onWolves: 1, abstained: 0 });
});

test("a wild child is a wolf to ballots and checks only once he has turned", () => {
  const { at } = called(
    table("WWW wild-child VVVV seer witch hunter idiot", noSheriff)
      .night({ idol: 5, check: 4 })
      .vote({ 1: 5, 2: 5, 6: 4 })
      .night({ check: 4 })
      .vote({ 1: 7, 2: 7, 6: 4 }),
  );
  expect(at(4)).toMatchObject({ role: "wild-child", group: "wolf", side: "wolves" });
  expect(at(6).ballots).toMatchObject({ cast: 2, onWolves: 1 });
  expect(at(9).plays.checksOnWolves).toEqual([1, 2]);
});

test("a moved act counts by the seat named, and a voided vote not at all", () => {
  const { at, figures } = called(
    table("WWW trickster VVVV seer witch magician prince", noSheriff)
      .night({ swap: [1, 5], poison: 1, check: 5 })
      .vote({ 6: 2, 7: 2 })
      .do({ type: "declare", skill: "void-vote", seat: 12 })
      .vote({ 6: 8, 7: 8 }),
  );
  expect(at(5).out).toEqual({ round: 1, cause: "poison" });
  expect([at(10).plays.poisonOnWolves, at(9).plays.checksOnWolves]).toEqual([
    [1, 1],
    [0, 1],
  ]);
  expect(figures.potions.poison.target.seat).toBe(1);
  expect(at(6).ballots).toEqual({ cast: 1, onWolves: 0, abstained: 0 });
});

test("a thief is listed as dealt, with the plays and potions of the card that he took", () => {
  const { at, figures } = called(
    table("WW wolf-king thief cupid VVVV seer hunter idiot | witch V", noSheriff).night({
      steal: "witch",
      lovers: [1, 10],
      poison: 2,
      check: 3,
    }),
  );
  expect(at(4)).toMatchObject({ role: "thief", group: "god", plays: { poisonOnWolves: [1, 1] } });
  expect(figures.potions.witch.seat).toBe(4);
  expect([1, 5, 10].map((seat) => [at(seat).side, at(seat).won, at(seat).plays])).toEqual(
    Array(3).fill(["other", false, {}]),
  );
});

test("a treasure master's poison is a play only if he is good", () => {
  const poisonOf = (layout: string, dream?: number) => {
    const { at } = called(table(layout, noSheriff).night({ card: "poisoner", poison: 2, dream }));
    return [at(1).group, at(1).side, at(1).plays.poisonOnWolves];
  };
  const seated = "treasure-master WW wolf-king psychic hunter masked-man VVVV";
  expect(poisonOf(`${seated} dreamer | poisoner W V`, 9)).toEqual(["wolf", "wolves", undefined]);
  expect(poisonOf(`${seated} W | poisoner dreamer V`)).toEqual(["god", "good", [1, 1]]);
});

test("an accusation and a bite are strikes, and the accused was not exiled", () => {
  const { at } = called(
    table("WWW phantom-king VVVV detective witch police-dog guard", noSheriff)
      .night()
      .do({ type: "order", first: 1, direction: "up" })
      .do({ type: "declare", skill: "investigate", seat: 9 })
      .do({ type: "close-speeches" })
      .do({ type: "declare", skill: "accuse", seat: 9, target: 5 })
      .night({ bite: 1 }),
  );
  expect([at(9).plays.strikesOnWolves, at(11).plays.strikesOnWolves]).toEqual([
    [0, 1],
    [1, 1],
  ]);
  expect(at(5).plays.exiledAsGood).toEqual([0, 1]);
});
