import type { Typed } from "../contract.ts";
import { type Dice, seededDice } from "../dice.ts";
import type { Analyst, History } from "./analyst.ts";
import type { Point } from "./points.ts";
import { Position } from "./position.ts";

/** How many playouts every point has had. The last point is the result itself. */
export function depthOf(points: readonly Point[]): number {
  return Math.min(...points.slice(0, -1).map(({ playouts }) => playouts));
}

/** Each playout has dice of its own, so a curve is the same however its work was cut up. */
function diceFor({ to, playouts }: Point): Dice {
  return seededDice(seededDice(to)(2 ** 31) + playouts);
}

/** A curve in the making. */
export class Survey<State, Command extends Typed, Fact extends Typed, Prompt extends Typed> {
  private readonly history: History<Fact>;
  private readonly positions = new Map<number, Position<State, Command, Fact, Prompt>>();

  constructor(
    private readonly analyst: Analyst<State, Command, Fact, Prompt>,
    history: History<Fact>,
    public points: readonly Point[],
  ) {
    this.history = analyst.playable(history);
  }

  /** Plays once more from the earliest of the points that have had the fewest playouts. */
  deepen(): void {
    const depth = depthOf(this.points);
    const index = this.points.findIndex(({ playouts }) => playouts === depth);
    const point = this.points[index];
    if (!point) return;
    const winner = this.positionAt(point).playOut(diceFor(point));
    const wins = { ...point.wins };
    if (winner !== null) wins[winner] = (wins[winner] ?? 0) + 1;
    this.points = this.points.with(index, { ...point, playouts: depth + 1, wins });
  }

  deepenTo(depth: number): readonly Point[] {
    while (depthOf(this.points) < depth) this.deepen();
    return this.points;
  }

  private positionAt({ to }: Point): Position<State, Command, Fact, Prompt> {
    const position =
      this.positions.get(to) ?? new Position(this.analyst, this.history.slice(0, to).flat());
    this.positions.set(to, position);
    return position;
  }
}
