import { seededDice } from "../../services/engine/dice.ts";
import { percent, percentRange } from "../../services/engine/percent.ts";
import type { PlayoutPoint } from "../../services/engine/playout/curve-points.ts";
import { estimateOf, noSums } from "../../services/statistics/rate.ts";

/** A match's points, all but the last, and who won it. */
export interface Forecast {
  points: readonly PlayoutPoint[];
  winner: string;
}

const resamples = 2_000;
const bins = [0, 0.2, 0.4, 0.6, 0.8, 1];

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const chanceAt = ({ wins, playouts }: PlayoutPoint, side: string) => (wins[side] ?? 0) / playouts;

/** Half the squared error over all sides: with two sides, the usual Brier score. Lower is better. */
function brier(sides: readonly string[], winner: string, chanceOf: (side: string) => number) {
  const errors = sides.map((side) => (chanceOf(side) - Number(side === winner)) ** 2);
  return (mean(errors) * sides.length) / 2;
}

/** The constant is each side's share of these same points: the best that any constant could do. */
function scoresOf(matches: readonly Forecast[], sides: readonly string[]) {
  const all = matches.flatMap(({ points, winner }) => points.map((point) => ({ point, winner })));
  const shares = new Map(sides.map((it) => [it, mean(all.map(({ winner }) => +(winner === it)))]));
  const curve = mean(
    all.map(({ point, winner }) => brier(sides, winner, (it) => chanceAt(point, it))),
  );
  const constant = mean(all.map(({ winner }) => brier(sides, winner, (it) => shares.get(it))));
  // What a score owes to its playouts being few: the variance of each share.
  const noise = all.map(({ point }) => {
    const spreads = sides.map((side) => chanceAt(point, side) * (1 - chanceAt(point, side)));
    return (mean(spreads) * sides.length) / 2 / (point.playouts - 1);
  });
  return { curve, constant, difference: curve - constant, noise: mean(noise) };
}

/** The intervals resample whole matches, since the points of one share its result. */
export function printScores(matches: readonly Forecast[]): void {
  const named = matches.flatMap(({ points, winner }) => {
    return [winner, ...points.flatMap(({ wins }) => Object.keys(wins))];
  });
  const sides = [...new Set(named)];
  const dice = seededDice(1);
  const again = Array.from({ length: resamples }, () => {
    return scoresOf(
      matches.map(() => matches[dice(matches.length)]),
      sides,
    );
  });
  for (const [name, score] of Object.entries(scoresOf(matches, sides))) {
    const sorted = again.map((scores) => scores[name]).sort((one, other) => one - other);
    const [low, high] = [0.025, 0.975].map((share) => sorted[share * resamples].toFixed(3));
    console.log(`  ${name}: ${score.toFixed(3)} (${low} to ${high})`);
  }
}

/** How often `side` won, by the chance that it was given. The intervals' trials are matches. */
export function printReliability(matches: readonly Forecast[], side: string): void {
  for (const [index, low] of bins.slice(0, -1).entries()) {
    const high = bins[index + 1];
    const sums = { ...noSums };
    const given: number[] = [];
    for (const { points, winner } of matches) {
      const chances = points.map((point) => chanceAt(point, side));
      const within = chances.filter((it) => it >= low && (it < high || high === 1));
      given.push(...within);
      sums.of += within.length;
      sums.squares += within.length ** 2;
      sums.matches += Math.sign(within.length);
      if (winner === side) sums.count += within.length;
    }
    const won = estimateOf(sums);
    if (!won) continue;
    console.log(
      `  ${side} given ${percentRange({ low, high })} (mean ${percent(mean(given))}%):`,
      `won ${percent(won.rate)}% (${percentRange(won)}), ${sums.of} points of ${sums.matches} matches`,
    );
  }
}
