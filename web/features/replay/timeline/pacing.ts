import type { Step } from "../../../../services/engine/history/events.ts";

export interface Pacing {
  /** The id of each step that stands, seen or not. Empty while a spectator follows the match. */
  readonly stepIds: readonly string[];
  /** Roughly how many seconds each of those took, to find it in a video. */
  readonly lengths: readonly number[];
}

export function pacingOf<Taken extends Step>(
  steps: readonly Taken[],
  secondsOf: (step: Taken) => number,
): Pacing {
  return { stepIds: steps.map(({ id }) => id), lengths: steps.map(secondsOf) };
}
