import { useMemo } from "react";
import type { Viewer } from "../../../services/engine/contract.ts";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { frameBeforeStep, frameOfStep } from "./places.ts";
import type { AnyFrame, Story } from "./story.ts";

/** One step of a finished match as one viewer saw it: the table and the caption, with no controls. */
export interface StillProps {
  match: MatchReply;
  /** The step's id. Nothing is drawn if a correction has removed it. */
  step: string;
  viewer: Viewer;
  /** Shows the moment before the step was taken. */
  before?: boolean;
}

export function useStill<Match extends MatchReply, Frame extends AnyFrame>(
  { match, step, viewer, before }: StillProps,
  storyOf: (match: Match, viewer: Viewer) => Story<Frame>,
): { story: Story<Frame>; frame: Frame | undefined } {
  const story = useMemo(() => storyOf(match as Match, viewer), [storyOf, match, viewer]);
  return { story, frame: (before ? frameBeforeStep : frameOfStep)(story, step) };
}
