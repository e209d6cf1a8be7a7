import { describe, expect, test } from "vitest";
import { convincing, evidenceOf, tails } from "../../services/statistics/findings/evidence.ts";
import { rateMatch } from "../../services/statistics/ratings/model.ts";
import { isPlanted, simulatedFindings } from "../games/werewolf/support/simulated-habits.ts";
import { orderFound, rateAll } from "../support/simulated-league.ts";

describe("ratings", () => {
  test.each(["werewolf", "sanguosha"] as const)("find the order of %s players", (game) => {
    expect(orderFound({ game, players: 30, matches: 1_000, seed: 1 }).byRating).toBeGreaterThan(
      0.8,
    );
  });

  test("are not fooled, as win rates are, by who is dealt the stronger side", () => {
    const plan = { game: "werewolf", players: 30, matches: 1_000, seed: 1, unfair: true } as const;
    const { byRating, byWinRate } = orderFound(plan);
    expect(byRating).toBeGreaterThan(byWinRate + 0.1);
  });

  const duel = (board: string, winner: string, wolf: string | null = null) => ({
    winner,
    club: "club",
    board,
    seats: [
      { player: wolf, side: "wolves", won: winner === "wolves" },
      { player: null, side: "good", won: winner === "good" },
    ],
  });

  test("give less for a win where that side usually wins", () => {
    const past = Array.from({ length: 100 }, (_, index) => {
      const [usual, rare] = index % 5 === 0 ? ["good", "wolves"] : ["wolves", "good"];
      return [duel("easy", usual), duel("hard", rare)];
    });
    const gain = (board) =>
      rateMatch(duel(board, "wolves", "new"), rateAll(past.flat())).get("new/wolves").mu;
    expect(gain("easy")).toBeGreaterThan(0);
    expect(gain("hard")).toBeGreaterThan(2.5 * gain("easy"));
  });

  test("move on the side that was played and overall, and not at all in a draw", () => {
    const own = (winner) =>
      [...rateAll([duel("any", winner, "Ann")]).keys()].filter((key) => /^Ann/.test(key));
    expect([own("good"), own("draw")]).toEqual([["Ann/all", "Ann/wolves"], []]);
  });
});

describe("findings", () => {
  test("go to few of equal players, however unevenly the roles fell", () => {
    const found = simulatedFindings({ players: 300, matches: 60, seed: 1 });
    expect(found.filter((own) => own.length > 0).length).toBeLessThanOrEqual(15);
  });

  test("name a planted habit", () => {
    const found = simulatedFindings({ players: 200, matches: 100, seed: 1, planted: 0.25 });
    const named = found.filter((own, player) => {
      return (
        isPlanted(player) &&
        own.some((each) => each.measure === "ballotsOnWolves" && each.verdict === "worse")
      );
    });
    expect(named.length).toBeGreaterThanOrEqual(16);
  });

  test("are not made by one wild match", () => {
    const sums = (counts: number[]) => {
      const total = (power) => counts.reduce((sum, count) => sum + count ** power, 0);
      const of = counts.length;
      return {
        count: total(1),
        of,
        squares: of,
        matches: of,
        countSquares: total(2),
        products: total(1),
      };
    };
    const others = Array(5_000).fill(1);
    const p = (own) => evidenceOf([{ own: sums(own), club: sums([...own, ...others]) }], true).p;
    expect(p([41, ...Array(19).fill(1)])).toBeGreaterThan(0.3);
    expect(p(Array(20).fill(3))).toBeLessThan(0.001);
  });

  test("need more evidence the more is looked at, and ten matches", () => {
    const count = (ps: number[], matches = 10) =>
      convincing(ps.map((p) => ({ p, matches }))).length;
    expect([
      count([0.02]),
      count([0.02, 0.5, 0.5]),
      count([0.01, 0.02, 0.5]),
      count([0], 9),
    ]).toEqual([1, 0, 2, 0]);
    expect(tails(1.959964)).toBeCloseTo(0.05, 6);
  });
});
