import { expect, test } from "vitest";
import { cardOf } from "../../../../../../services/games/sanguosha/rules/deck.ts";
import { play, refusal } from "../../../support/scenario.ts";

const pile = ["♠8", "peach", "duel", "dodge", "harvest", "dilu"];
const start = { phase: "start", pile };

test("Stargaze comes before the Judgement phase, and so turns Lightning aside", () => {
  const after = play(
    { 1: "zhuge-liang, awaits lightning" },
    ["1 top with peach + duel + dodge"],
    start,
  );
  expect([after.hp[0], after.awaiting(2)]).toEqual([3, ["lightning"]]);
  expect(cardOf(after.state.pile.at(-1))).toMatchObject({ suit: "spade", rank: 8 });
});

test("Stargaze shows a card for each living player, and at most five", () => {
  const seen = (seats, size) =>
    play({ 1: "zhuge-liang", ...seats }, [], { ...start, size }).all("restacked")[0].top.length;
  expect([seen({}, 4), seen({ 2: "dead" }, 4), seen({}, 8)]).toEqual([4, 3, 5]);
});

test("Stargaze orders both the top and the bottom", () => {
  const after = play(
    { 1: "zhuge-liang" },
    ["1 top with dodge", "1 bottom with duel + ♠8 + peach"],
    start,
  );
  expect(after.hand(1)).toEqual(["dodge", "harvest"]);
  expect(after.state.pile.slice(-3).map((card) => cardOf(card).name)).toEqual([
    "duel",
    "slash",
    "peach",
  ]);
});

test("Empty Fort bars a Slash or a Duel, however it comes", () => {
  const fort = { 2: "zhuge-liang" };
  expect(refusal({ ...fort, 1: "slash" }, ["1 slash at 2"])).toBe("wrong-targets");
  expect(refusal({ ...fort, 1: "duel" }, ["1 duel at 2"])).toBe("wrong-targets");
  expect(refusal({ ...fort, 1: "diao-chan, peach" }, ["1 sow-discord at 3 2"])).toBe(
    "wrong-targets",
  );
  expect(
    refusal({ ...fort, 1: "borrowed-weapon", 3: "wears crossbow" }, ["1 borrowed-weapon at 3 2"]),
  ).toBe("wrong-targets");
  expect(
    refusal({ ...fort, 1: "slash", 4: "da-qiao, peach, wears red-hare" }, [
      "1 slash at 4",
      "4 redirect with peach at 2",
    ]),
  ).toBe("wrong-targets");
});

test("Empty Fort stops no other card, and none that has him as its target already", () => {
  expect(play({ 1: "arrow-rain", 2: "zhuge-liang" }, ["1 arrow-rain"]).hp[1]).toBe(2);
  expect(
    play({ 1: "duel, slash", 2: "zhuge-liang, slash" }, ["1 duel at 2", "2 slash", "1 slash"])
      .hp[1],
  ).toBe(2);
});
