import type { Period, Slip } from "../../engine/playout/rules.ts";
import type { Wording } from "../../engine/wording.ts";
import type { Estimate } from "../../statistics/replies.ts";

export interface CurvePoint extends Period {
  /** The stretch's steps are those from `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
  /** 0 for the last point, which is the result. */
  readonly playouts: number;
  /** By side. Null until the first playout. */
  readonly chances: Readonly<Record<string, Estimate>> | null;
}

/** The side that gained most between a point and the one before it. */
export interface Swing {
  readonly point: number;
  readonly side: string;
  readonly before: number;
  readonly after: number;
}

/** `GET /matches/:match/curve` */
export interface CurveReply {
  /** Why the match has no curve, if it has none. */
  readonly none: Wording | null;
  /** The playouts that every point has had, and will have had in the end. */
  readonly playouts: number;
  readonly planned: number;
  /** Until then, ask again. */
  readonly done: boolean;
  readonly sides: readonly string[];
  readonly points: readonly CurvePoint[];
  /** The largest first. */
  readonly swings: readonly Swing[];
  /** Null until they have been looked for. */
  readonly slips: readonly Slip[] | null;
  /** How well such curves have foretold winners. */
  readonly calibration: Wording | null;
  readonly caveats: readonly Wording[];
}
