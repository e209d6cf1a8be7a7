import { clockOf } from "../../../../shared/ui/clock.ts";

/** The time of one speech, in milliseconds on this device's clock. */
export interface Stopwatch {
  /** The step that gave the floor. */
  readonly step: string;
  readonly startedAt: number;
  readonly pausedAt: number | null;
}

/** In seconds. */
export const speechLengths = [60, 90, 120, 150, 180, 240, 300];

export function secondsSpoken({ startedAt, pausedAt }: Stopwatch, now: number): number {
  return Math.max(0, Math.floor(((pausedAt ?? now) - startedAt) / 1_000));
}

export function pausedOrResumed(watch: Stopwatch, now: number): Stopwatch {
  if (watch.pausedAt === null) return { ...watch, pausedAt: now };
  return { ...watch, startedAt: watch.startedAt + now - watch.pausedAt, pausedAt: null };
}

/** Such as `1:05`. Time overrun is `+0:12`. */
export function clockFace(secondsLeft: number): string {
  // A match that is taken up again days later must not push the clock over the seats.
  const seconds = Math.min(Math.abs(secondsLeft), 99 * 60 + 59);
  const face = clockOf(seconds);
  return secondsLeft < 0 ? `+${face}` : face;
}
