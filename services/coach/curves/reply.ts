import { depthOf } from "../../engine/playout/curve-builder.ts";
import type { PlayoutPoint } from "../../engine/playout/curve-points.ts";
import type { PlayoutRules } from "../../engine/playout/rules.ts";
import type { Wording } from "../../engine/wording.ts";
import { estimateOf, onceEach } from "../../statistics/rate.ts";
import type { Estimate } from "../../statistics/replies.ts";
import { type Curve, isDone } from "./job.ts";
import type { CurvePoint, CurveReply, Swing } from "./replies.ts";

export function noCurve(none: Wording): CurveReply {
  const nothing = { sides: [], points: [], swings: [], slips: [], caveats: [] };
  return { none, playouts: 0, planned: 0, done: true, calibration: null, ...nothing };
}

function certainly(won: boolean): Estimate {
  const rate = Number(won);
  return { rate, low: rate, high: rate };
}

/** `result` is the winner, for the last point. */
function pointFor(
  point: PlayoutPoint,
  sides: readonly string[],
  result: string | null,
): CurvePoint {
  const { round, part, from, to, playouts, wins } = point;
  const chances = sides.flatMap((side) => {
    const chance =
      result === null
        ? estimateOf(onceEach(wins[side] ?? 0, playouts))
        : certainly(side === result);
    return chance ? [[side, chance] as const] : [];
  });
  const known = chances.length > 0;
  return { round, part, from, to, playouts, chances: known ? Object.fromEntries(chances) : null };
}

const mostSwings = 3;
/** Less than this is no turn, however many playouts show it. */
const leastGain = 0.1;

/** The gain, unless chance alone could have given it: Newcombe's interval for a difference. */
function swingTo(points: readonly CurvePoint[], point: number, side: string): Swing | null {
  const [before, after] = [points[point - 1]?.chances?.[side], points[point]?.chances?.[side]];
  if (!before || !after) return null;
  const noise = Math.hypot(after.rate - after.low, before.high - before.rate);
  const isReal = after.rate - before.rate >= Math.max(leastGain, noise);
  return isReal ? { point, side, before: before.rate, after: after.rate } : null;
}

function byGain(one: Swing, other: Swing): number {
  return other.after - other.before - (one.after - one.before);
}

export function swingsOf(points: readonly CurvePoint[], sides: readonly string[]): Swing[] {
  const swings = points.flatMap((_, point) => {
    const gains = sides.flatMap((side) => swingTo(points, point, side) ?? []);
    return gains.sort(byGain).slice(0, 1);
  });
  return swings.sort(byGain).slice(0, mostSwings);
}

/** `state` is the match's last. */
export function curveReply(
  playoutRules: PlayoutRules,
  state: unknown,
  curve: Curve,
  playouts: PlayoutRules["playouts"],
): CurveReply {
  const winner = playoutRules.game.result(state)?.winner ?? "";
  const winners = curve.points.flatMap(({ wins }) => Object.keys(wins));
  const sides = [...new Set([...playoutRules.sides(state), winner, ...winners.sort()])];
  const points = curve.points.map((point, index) => {
    return pointFor(point, sides, index === curve.points.length - 1 ? winner : null);
  });
  return {
    none: null,
    playouts: depthOf(curve.points),
    planned: playouts.most,
    done: isDone(curve, playouts),
    sides,
    points,
    swings: swingsOf(points, sides),
    slips: curve.slips,
    calibration: playoutRules.calibration,
    caveats: playoutRules.caveats(state),
  };
}
