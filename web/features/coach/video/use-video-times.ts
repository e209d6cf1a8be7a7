import { useMemo } from "react";
import type { Video } from "../../../../services/coach/lessons/replies.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import type { Pacing } from "../../replay/timeline/timeline.ts";
import { clockTimes, guessedTimes, type VideoTime, videoTime } from "./times.ts";

/** In seconds. No table is this quick, so the match was imported. */
const shortestPlay = 60;

interface VideoTimes {
  /** Whether the steps have times of their own. */
  readonly hasClock: boolean;
  timeOf(video: Video, step: string): VideoTime;
}

export function useVideoTimes(match: FullMatch, { stepIds: steps, lengths }: Pacing): VideoTimes {
  return useMemo(() => {
    const clock = clockTimes(steps, match.events);
    const guessed = guessedTimes(lengths);
    return {
      hasClock: (clock.at(-1) ?? 0) >= shortestPlay,
      timeOf(video, step) {
        return videoTime(video, steps, video.timed ? clock : guessed, steps.indexOf(step));
      },
    };
  }, [steps, lengths, match]);
}
