import { afterAll, describe, expect, test } from "vitest";
import { boardLimit } from "../../services/matches/saved-boards.ts";
import { cardsOf } from "../games/werewolf/support/match.ts";
import { outcomeOf, testApp } from "../support/app.ts";

const server = await testApp();
afterAll(() => server.close());

const setUpOf = (layout: string, rules = {}) => ({ type: "set-up", board: cardsOf(layout), rules });
const friday = setUpOf("W nightmare VV crow god:魔术师", { witchSelfSave: "always" });
const save = (name: string, setUp: object = friday) => {
  return server.judge.post("/boards", { game: "werewolf", name, setUp });
};
const saved = async () => (await server.member.get("/boards")).json().boards;

test("a board keeps its cards and rules, gives way to one of the same name, and is deleted", async () => {
  const { id } = (await save("Friday")).json();
  expect(await saved()).toEqual([{ id, game: "werewolf", name: "Friday", setUp: friday }]);

  const changed = setUpOf("WW VV seer knight");
  await save("ＦＲＩＤＡＹ", changed);
  expect(await saved()).toMatchObject([{ id, setUp: changed }]);

  expect(outcomeOf(await server.judge.delete(`/boards/${id}`))).toBe("204");
  expect(outcomeOf(await server.judge.delete(`/boards/${id}`))).toBe("404 no-such-board");
  expect(await saved()).toEqual([]);
});

describe("what could not start a match is not saved", () => {
  test.each([
    ["409 board-size", setUpOf("W VV")],
    ["409 role-twice", setUpOf("WW VV knight knight")],
    ["409 unknown-role", setUpOf("WW VV seer wizard")],
    ["409 not-now", { type: "nightfall" }],
    ["400 unknown-field", setUpOf("WW VV seer knight", { sherif: false })],
  ])("%s", async (outcome, setUp) => {
    expect(outcomeOf(await save("Bad", setUp))).toBe(outcome);
    expect(await saved()).toEqual([]);
  });
});

test("at the limit a board can still be replaced, but none added", async () => {
  for (let count = 1; count <= boardLimit; count++) await save(`Board ${count}`);
  expect(outcomeOf(await save("One more"))).toBe("409 too-many-boards");
  expect(outcomeOf(await save("Board 1"))).toBe("200");
  expect(await saved()).toHaveLength(boardLimit);
});
