import type { CurvePoint, Swing } from "./replies.ts";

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
