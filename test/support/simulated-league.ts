import { type Dice, seededDice, shuffle } from "../../services/engine/dice.ts";
import { rateMatch } from "../../services/statistics/ratings/model.ts";
import {
  keyOf,
  type RatedMatch,
  type Strengths,
} from "../../services/statistics/ratings/strength.ts";

// Simulated players of known strength. A side wins in proportion to e to the power of its players'
// strengths plus its edge on that board.

export const chance = (dice: Dice) => (dice(1_000_000) + 0.5) / 1_000_000;

export function normal(dice: Dice): number {
  return Math.sqrt(-2 * Math.log(chance(dice))) * Math.cos(2 * Math.PI * chance(dice));
}

/** For each side of each board, its seats and its edge. */
const boards = {
  werewolf: [
    { wolves: [4, 1], good: [8, 0] },
    { wolves: [3, -0.6], good: [6, 0] },
  ],
  sanguosha: [
    { lord: [3, 0], outlaw: [4, 0.3], usurper: [1, -1.5] },
    { lord: [2, 0.5], outlaw: [2, 0], usurper: [1, -1] },
  ],
};

export interface LeaguePlan {
  game: keyof typeof boards;
  players: number;
  matches: number;
  seed: number;
  /** The standard deviation of strength, in log odds. */
  spread?: number;
  /** Whether some are dealt the first side far more often than others, on the first board. */
  unfair?: boolean;
}

function simulatedLeague({ game, spread = 0.25, ...plan }: LeaguePlan) {
  const dice = seededDice(plan.seed);
  const strengths = Array.from({ length: plan.players }, () => spread * normal(dice));
  const matches = Array.from({ length: plan.matches }, (): RatedMatch => {
    const board = dice(2);
    const present = shuffle([...strengths.keys()], dice);
    const isFavoured = (player: number) => plan.unfair && board === 0 && player % 2 === 0;
    present.sort((one, other) => Number(isFavoured(other)) - Number(isFavoured(one)));
    const teams = Object.entries(boards[game][board]).map(([side, [seats, edge]], index) => {
      const players = index === 0 ? present.splice(0, seats) : present.splice(-seats);
      const weight = Math.exp(players.reduce((sum, player) => sum + strengths[player], edge));
      return { side, players, weight };
    });
    let lot = chance(dice) * teams.reduce((sum, { weight }) => sum + weight, 0);
    const winner = teams.find(({ weight }) => {
      lot -= weight;
      return lot < 0;
    })?.side;
    const seats = teams.flatMap(({ side, players }) => {
      return players.map((player) => ({ player: String(player), side, won: side === winner }));
    });
    return { winner, seats, club: "club", board: `board ${board}` };
  });
  return { strengths, matches };
}

export function rateAll(matches: readonly RatedMatch[]): Strengths {
  const strengths: Strengths = new Map();
  for (const match of matches) {
    for (const [key, strength] of rateMatch(match, strengths)) strengths.set(key, strength);
  }
  return strengths;
}

/** Spearman's correlation, for values without ties. */
function rankCorrelation(one: readonly number[], other: readonly number[]): number {
  const rank = (values, index) => values.filter((value) => value < values[index]).length;
  const squares = one.map((_, index) => (rank(one, index) - rank(other, index)) ** 2);
  return 1 - (6 * squares.reduce((sum, each) => sum + each)) / (one.length ** 3 - one.length);
}

/** How well the overall ratings, and plain win rates, agree with the true order. */
export function orderFound(plan: LeaguePlan) {
  const { strengths, matches } = simulatedLeague(plan);
  const rated = rateAll(matches);
  const seats = matches.flatMap((match) => match.seats);
  const winRates = strengths.map((_, player) => {
    const own = seats.filter((seat) => seat.player === String(player));
    return own.filter(({ won }) => won).length / own.length;
  });
  const ratings = strengths.map((_, player) => rated.get(keyOf(String(player), "all"))?.mu ?? 0);
  return {
    byRating: rankCorrelation(strengths, ratings),
    byWinRate: rankCorrelation(strengths, winRates),
  };
}
