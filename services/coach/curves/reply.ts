import { depthOf } from "../../engine/playout/curve-builder.ts";
import type { PlayoutPoint } from "../../engine/playout/curve-points.ts";
import type { PlayoutRules } from "../../engine/playout/rules.ts";
import type { Wording } from "../../engine/wording.ts";
import { estimateOf, onceEach } from "../../statistics/rate.ts";
import type { Estimate } from "../../statistics/replies.ts";
import { type Curve, isDone } from "./job.ts";
import type { CurvePoint, CurveReply } from "./replies.ts";
import { swingsOf } from "./swings.ts";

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
