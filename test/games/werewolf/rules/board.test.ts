import { expect, test } from "vitest";
import {
  makeBoard,
  makeBoardKey,
  parseBoardKey,
} from "../../../../services/games/werewolf/rules/board.ts";
import { presets } from "../../../../services/games/werewolf/rules/presets.ts";
import { board, cardsOf, Match, standard } from "../support/match.ts";

const refusalOf = (cards) => new Match().refusalOf({ type: "set-up", board: cards, rules: {} });
const keyOf = (layout) => makeBoardKey(makeBoard(cardsOf(layout)));

test("every preset is a legal board", () => {
  expect(presets.map((preset) => refusalOf(preset.board))).toEqual(presets.map(() => null));
});

test.each([
  ["W VVVV", "board-size"],
  ["W VVVVV", null],
  ["WWWWWW VVVVVVVVVVVV", null],
  ["WWWWWW VVVVVVVVVVVVV", "board-size"],
  ["VVVVV seer", "one-side"],
  ["WWWWWW", "one-side"],
  ["WW VV witch witch", "role-twice"],
  ["WW VVV wizard", "unknown-role"],
  ["WW VV god:熊 wolf:熊", "wrong-group"],
])("the board %s gives %s", (layout, code) => {
  expect(refusalOf(cardsOf(layout))).toBe(code);
});

test("the same cards in any order are the same board", () => {
  expect(keyOf("idiot VV hunter WWWW witch VV seer")).toBe(keyOf(standard));
  expect(keyOf("WWWW VVVV seer witch hunter guard")).not.toBe(keyOf(standard));
});

test("a board's key reads back, whatever a custom role is named", () => {
  const cards = makeBoard([
    ...cardsOf("WW VV"),
    { role: "custom:a,b*2:c%2c", group: "god", count: 2 },
  ]);
  expect(parseBoardKey(makeBoardKey(cards))).toEqual(cards);
});

test("entered roles must be the board's cards", () => {
  const roles = cardsOf("WWWWW VVV seer witch hunter idiot").map(({ role }) => role);
  expect(board(standard).refusalOf({ type: "assign", roles })).toBe("wrong-cards");
});
