import { evolveAll, type Typed } from "../contract.ts";
import { type Analyst, type History, type Stretch, sameStretch } from "./analyst.ts";

/** Where a night, a day or a round left the match, and what bots made of it from there. */
export interface Point extends Stretch {
  /** The stretch's steps are those from `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
  readonly playouts: number;
  /** By winner. */
  readonly wins: Readonly<Record<string, number>>;
}

/** A longer match has a point for every second or third stretch, and so on. */
export const mostPoints = 40;

function thinned(points: readonly Point[]): Point[] {
  const stride = Math.ceil(points.length / (mostPoints - 1));
  const kept = points.filter((_, index) => index % stride === 0 || index === points.length - 1);
  return kept.map((point, index) => ({ ...point, from: kept[index - 1]?.to ?? 0 }));
}

/**
 * The points of a finished match, with no playouts yet. The first is the start, and the last is the
 * end, which needs none. There are none if no play was recorded.
 */
export function pointsOf<State, Command extends Typed, Fact extends Typed>(
  { game, stretchOf }: Analyst<State, Command, Fact>,
  history: History<Fact>,
): Point[] {
  const points: Point[] = [];
  let state = game.initialState;
  let stretch: Stretch | null = null;
  for (const [index, facts] of history.entries()) {
    state = evolveAll(game, state, facts);
    const next = stretchOf(state);
    const { over } = game.outline(state);
    if (over ? stretch : next && !sameStretch(stretch, next)) {
      const ended: Stretch = stretch ?? { round: 0, part: "start" };
      points.push({ ...ended, from: 0, to: index + 1, playouts: 0, wins: {} });
    }
    if (over) break;
    stretch = next;
  }
  return thinned(points);
}
