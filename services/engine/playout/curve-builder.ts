import type { Typed } from "../contract.ts";
import { type Dice, seededDice } from "../dice.ts";
import type { PlayoutPoint } from "./curve-points.ts";
import type { FactsByStep, PlayoutRules } from "./rules.ts";
import { PlayoutStart } from "./start.ts";

/** How many playouts every point has had. The last point is the result itself. */
export function depthOf(points: readonly PlayoutPoint[]): number {
  return Math.min(...points.slice(0, -1).map(({ playouts }) => playouts));
}

/** Each playout has dice of its own, so a curve is the same however its work was cut up. */
function diceFor({ to, playouts }: PlayoutPoint): Dice {
  return seededDice(seededDice(to)(2 ** 31) + playouts);
}

/** A curve in the making. */
export class CurveBuilder<State, Command extends Typed, Fact extends Typed, Prompt extends Typed> {
  private readonly factsByStep: FactsByStep<Fact>;
  private readonly positions = new Map<number, PlayoutStart<State, Command, Fact, Prompt>>();

  constructor(
    private readonly playoutRules: PlayoutRules<State, Command, Fact, Prompt>,
    factsByStep: FactsByStep<Fact>,
    public points: readonly PlayoutPoint[],
  ) {
    this.factsByStep = playoutRules.playable(factsByStep);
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

  deepenTo(depth: number): readonly PlayoutPoint[] {
    while (depthOf(this.points) < depth) this.deepen();
    return this.points;
  }

  private positionAt({ to }: PlayoutPoint): PlayoutStart<State, Command, Fact, Prompt> {
    const position =
      this.positions.get(to) ??
      new PlayoutStart(this.playoutRules, this.factsByStep.slice(0, to).flat());
    this.positions.set(to, position);
    return position;
  }
}
