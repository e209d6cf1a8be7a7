import { depthOf } from "../../engine/playout/curve-builder.ts";
import type { PlayoutPoint } from "../../engine/playout/curve-points.ts";
import type { FactsByStep, PlayoutRules, Slip } from "../../engine/playout/rules.ts";

/** A curve as it is stored, finished or not. */
export interface Curve {
  readonly points: readonly PlayoutPoint[];
  readonly slips: readonly Slip[] | null;
}

export interface CurveJob {
  readonly game: string;
  readonly history: FactsByStep;
  readonly playouts: PlayoutRules["playouts"];
  /** To go on from. */
  readonly curve: Curve;
}

/** To the worker. With no job, it drops the one that has this number. */
export interface WorkerRequest {
  readonly n: number;
  readonly job: CurveJob | null;
}

/** From the worker. */
export type WorkerReport =
  { readonly n: number; readonly curve: Curve } | { readonly n: number; readonly fault: string };

export function isDone({ points, slips }: Curve, { most }: CurveJob["playouts"]): boolean {
  return slips !== null && depthOf(points) >= most;
}
