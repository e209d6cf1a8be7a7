import { useEffect, useState } from "react";
import { readStored, writeStored } from "../../../../shared/storage.ts";
import { clockOf } from "../../../../shared/ui/clock.ts";
import type { Tone } from "../../../../shared/ui/tag.tsx";

/** The time of one speech or act, in milliseconds on this device's clock. */
interface Stopwatch {
  /** Names what is being timed. */
  readonly step: string;
  readonly startedAt: number;
  readonly pausedAt: number | null;
}

function secondsGone({ startedAt, pausedAt }: Stopwatch, now: number): number {
  return Math.max(0, Math.floor(((pausedAt ?? now) - startedAt) / 1_000));
}

function pausedOrResumed(watch: Stopwatch, now: number): Stopwatch {
  if (watch.pausedAt === null) return { ...watch, pausedAt: now };
  return { ...watch, startedAt: watch.startedAt + now - watch.pausedAt, pausedAt: null };
}

/** Such as `1:05`. Time overrun is `+0:12`. */
function clockFace(secondsLeft: number): string {
  // A match that is taken up again days later must not push the clock over the seats.
  const seconds = Math.min(Math.abs(secondsLeft), 99 * 60 + 59);
  const face = clockOf(seconds);
  return secondsLeft < 0 ? `+${face}` : face;
}

/** This device's own start is kept, since a stored step has the server's clock, and may be late. */
function stopwatchFor({ step, since }: Timed): Stopwatch {
  const kept: Stopwatch | null = JSON.parse(readStored("stopwatch", "tab") ?? "null");
  if (kept?.step === step) return kept;
  return { step, startedAt: Math.min(since ?? Infinity, Date.now()), pausedAt: null };
}

export interface Timed {
  readonly step: string;
  /** When it began, if not just now. */
  readonly since?: number;
  readonly seconds: number;
  /** With this many seconds left, the phone vibrates and the colour changes. */
  readonly warning: number;
}

interface Countdown {
  readonly face: string;
  readonly tone: Tone;
  readonly paused: boolean;
  toggle(): void;
}

/** Give its component the `step` as a key. */
export function useCountdown(timed: Timed): Countdown {
  const { seconds, warning } = timed;
  const [watch, setWatch] = useState(() => stopwatchFor(timed));
  const [gone, setGone] = useState(() => secondsGone(watch, Date.now()));
  const left = seconds - gone;

  useEffect(() => {
    writeStored("stopwatch", JSON.stringify(watch), "tab");
    const ticking = setInterval(() => setGone(secondsGone(watch, Date.now())), 200);
    return () => clearInterval(ticking);
  }, [watch]);

  useEffect(() => {
    if (!navigator.userActivation?.hasBeenActive) return;
    if (left === warning) navigator.vibrate?.(100);
    if (left === 0) navigator.vibrate?.([200, 100, 200]);
  }, [left, warning]);

  const urgency = left <= 0 ? "danger" : "warning";
  return {
    face: clockFace(left),
    tone: left > warning ? "info" : urgency,
    paused: watch.pausedAt !== null,
    toggle: () => setWatch(pausedOrResumed(watch, Date.now())),
  };
}
