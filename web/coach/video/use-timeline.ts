import { useMemo } from "react";
import type { Video } from "../../../services/analytics/lessons/replies.ts";
import { teachingOf } from "../../../services/games/teaching/teachings.ts";
import type { FullMatch } from "../../../services/matches/replies.ts";
import { useRecord } from "../../studies/use-record.ts";
import { clockTimes, guessedTimes, type VideoTime, videoTime } from "./times.ts";

/** In seconds. No table is this quick, so the match was imported. */
const shortestPlay = 60;

export interface Timeline {
  /** Whether the steps have times of their own. */
  readonly hasClock: boolean;
  timeOf(video: Video, step: string): VideoTime;
}

export function useTimeline(match: FullMatch): Timeline {
  const { steps } = useRecord(match).record;
  return useMemo(() => {
    const clock = clockTimes(steps, match.events);
    const guessed = guessedTimes(steps, teachingOf(match.game).seconds);
    return {
      hasClock: (clock.at(-1) ?? 0) >= shortestPlay,
      timeOf(video, step) {
        const place = steps.findIndex(({ id }) => id === step);
        return videoTime(video, steps, video.timed ? clock : guessed, place);
      },
    };
  }, [steps, match]);
}
