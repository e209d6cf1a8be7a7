import { expect, test } from "vitest";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { reason, table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const match = table("WW V half-blood seer witch", { sheriff: false });
const goodWins = (night) => match.night({ ...night, poison: 1 }).exile(2);
const resultOf = ({ state }) => werewolf.result(state)?.seats[3];

test("he wins and loses with his model's side, and with good if he picked none", () => {
  expect(resultOf(goodWins({ model: 1 }))).toMatchObject({ side: "wolves", won: false });
  expect(resultOf(goodWins({ model: 5 }))).toMatchObject({ side: "good", won: true });
  expect(resultOf(goodWins({}))).toMatchObject({ side: "good", won: true });
  const called = match.night({ model: 1 }).do({ type: "call-result", winner: "wolves", reason });
  expect(called.state.ending?.winners).toEqual([1, 2, 4]);
});

test("whatever his side, he checks as good, and counts as a villager", () => {
  const day = match.night({ model: 1, check: 4, kill: 3 });
  expect([day.state.acts.at(-1)?.finding, day.winner]).toEqual(["good", null]);
  expect(day.exile(4).state.ending).toMatchObject({ winner: "wolves", winners: [1, 2, 4] });
});

test("he picks another seat, on night 1 alone", () => {
  expect(match.until("call").refusalOf({ type: "act", skill: "model", target: 4 })).toBe(
    "own-seat",
  );
  expect(match.night().exile(null).until("call").at).toBe("call werewolf");
});

test("the model is not told, and he is not told the model's role", () => {
  expect(whoCanTell(match.night({ model: 1 }), match.night({ model: 3 }))).toEqual([4]);
  const other = table("V WW half-blood seer witch", { sheriff: false });
  expect(whoCanTell(match.night({ model: 1 }), other.night({ model: 1 }))).toEqual([1, 2, 3]);
});
