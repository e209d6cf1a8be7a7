import { evolveAll, type Typed } from "../contract.ts";
import { type FactsByStep, type Period, type PlayoutRules, samePeriod } from "./rules.ts";

/** Where a night, a day or a round left the match, and what bots made of it from there. */
export interface PlayoutPoint extends Period {
  /** The period's steps are those from `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
  readonly playouts: number;
  /** By winner. */
  readonly wins: Readonly<Record<string, number>>;
}

/** A longer match has a point for every second or third period, and so on. */
export const mostPoints = 40;

function thinned(points: readonly PlayoutPoint[]): PlayoutPoint[] {
  const stride = Math.ceil(points.length / (mostPoints - 1));
  const kept = points.filter((_, index) => index % stride === 0 || index === points.length - 1);
  return kept.map((point, index) => ({ ...point, from: kept[index - 1]?.to ?? 0 }));
}

/**
 * The points of a finished match, with no playouts yet. The first is the start, and the last is the
 * end, which needs none. There are none if no play was recorded.
 */
export function pointsOf<State, Command extends Typed, Fact extends Typed>(
  { game, periodOf }: PlayoutRules<State, Command, Fact>,
  factsByStep: FactsByStep<Fact>,
): PlayoutPoint[] {
  const points: PlayoutPoint[] = [];
  let state = game.initialState;
  let period: Period | null = null;
  for (const [index, facts] of factsByStep.entries()) {
    state = evolveAll(game, state, facts);
    const next = periodOf(state);
    const { over } = game.outline(state);
    if (over ? period : next && !samePeriod(period, next)) {
      const ended: Period = period ?? { round: 0, part: "start" };
      points.push({ ...ended, from: 0, to: index + 1, playouts: 0, wins: {} });
    }
    if (over) break;
    period = next;
  }
  return thinned(points);
}
