import { expect, test } from "vitest";
import { heuristicBot } from "../../../../services/games/sanguosha/bots/bot.ts";
import { identities, sideOf } from "../../../../services/games/sanguosha/rules/options.ts";
import { randomBot } from "../support/random-bot.ts";
import { checkedMatch } from "./checked-match.ts";
import { winsWithBotsAs } from "./contest.ts";
import { assertEachCardOnce } from "./sanity.ts";
import { Uses } from "./uses.ts";

const matches = Number(process.env.FUPAN_SEEDS ?? 200);

test("bots' matches end with no invariant broken, and use every card and skill", () => {
  const uses = new Uses();
  expect(uses.missing()).toHaveLength(32 + 40 + 11);
  const winners = new Set<string>();
  for (let seed = 1; seed <= matches; seed++) winners.add(checkedMatch(seed, uses).winner);
  expect(uses.missing()).toEqual([]);
  expect([...winners].sort()).toEqual(["draw", "lord", "outlaw", "usurper"]);
}, 300_000);

test("a bot can take over at any answer, whatever was done in its seat before", () => {
  for (let seed = 1; seed <= 18; seed++) {
    let asked = 0;
    const seated = (seat: number) => (asked++ % 400 < seat * 40 ? randomBot : heuristicBot);
    expect(checkedMatch(seed, new Uses(), seated).state.ending).not.toBeNull();
  }
}, 120_000);

test("a card that is lost, or is in two places, is noticed", () => {
  const { state } = checkedMatch(3, new Uses());
  const [first, , ...rest] = state.pile;
  expect(() => assertEachCardOnce({ ...state, pile: [first, ...rest] })).toThrow("lost");
  expect(() => assertEachCardOnce({ ...state, pile: [first, first, ...rest] })).toThrow("lost");
});

test("as each identity, bots beat random play by a wide margin", () => {
  const played = 30;
  const byChance = winsWithBotsAs([], 5, played);
  for (const identity of identities) {
    const side = sideOf(identity);
    const losses = played - winsWithBotsAs([identity], 5, played)[side];
    expect(losses, identity).toBeLessThan((played - byChance[side]) / 2);
  }
}, 120_000);
