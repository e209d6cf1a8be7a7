import { useMemo } from "react";
import type { Viewer } from "../../../services/engine/contract.ts";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { frameOfStep } from "./timeline/navigation.ts";
import type { AnyFrame, Timeline } from "./timeline/timeline.ts";

/** One step of a finished match as one viewer saw it: the table and the caption, with no controls. */
export interface StepViewProps {
  match: MatchReply;
  /** The step's id. Nothing is drawn if a correction has removed it. */
  step: string;
  viewer: Viewer;
}

export function useStepFrame<Match extends MatchReply, Frame extends AnyFrame>(
  { match, step, viewer }: StepViewProps,
  timelineOf: (match: Match, viewer: Viewer) => Timeline<Frame>,
): { timeline: Timeline<Frame>; frame: Frame | undefined } {
  const timeline = useMemo(() => timelineOf(match as Match, viewer), [timelineOf, match, viewer]);
  return { timeline, frame: frameOfStep(timeline, step) };
}
