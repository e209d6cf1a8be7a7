import { useMemo } from "react";
import type { Video } from "../../../../services/coach/lessons/replies.ts";
import type { MatchEvent } from "../../../../services/engine/history/events.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import type { Pacing } from "../../replay/timeline/timeline.ts";

/** Seconds from the first step to each, by the clock. A correction does not move a step. */
export function clockTimes(steps: readonly string[], log: readonly MatchEvent[]): number[] {
  const entered = new Map(log.map(({ id, at }) => [id, Date.parse(at)]));
  const start = Date.parse(log[0]?.at ?? "");
  let latest = start;
  return steps.map((id) => {
    latest = Math.max(latest, entered.get(id) ?? latest);
    return (latest - start) / 1_000;
  });
}

/** The same, from how long such steps usually take. */
export function guessedTimes(lengths: readonly number[]): number[] {
  let elapsed = 0;
  return lengths.map((length) => {
    const start = elapsed;
    elapsed += length;
    return start;
  });
}

interface VideoTime {
  readonly seconds: number;
  readonly guessed: boolean;
}

/**
 * Where the step at `place` is in the video, given each step's time. The clock runs on from the last
 * anchor, since a video may be cut; guessed times are stretched to fit between two anchors.
 */
export function videoTime(
  { timed, anchors }: Video,
  steps: readonly string[],
  times: readonly number[],
  place: number,
): VideoTime {
  const time = times[place] ?? 0;
  const pins = anchors.flatMap(({ step, seconds }) => {
    const at = steps.indexOf(step);
    return at < 0 ? [] : { at, seconds, time: times[at] ?? 0 };
  });
  const [before, after] = [
    pins.findLast(({ at }) => at <= place),
    pins.find(({ at }) => at > place),
  ];
  const from = before ?? after ?? { seconds: 0, time: 0 };
  const span = !timed && before && after ? after.time - before.time : 0;
  const pace = span > 0 && after ? (after.seconds - from.seconds) / span : 1;
  const seconds = Math.min(from.seconds + (time - from.time) * pace, after?.seconds ?? Infinity);
  return { seconds: Math.max(0, Math.round(seconds)), guessed: !timed && before?.at !== place };
}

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
