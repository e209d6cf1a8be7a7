import { Pause, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { readStored, writeStored } from "../../../../shared/storage.ts";
import { clockOf } from "../../../../shared/ui/clock.ts";
import type { RecordedStep } from "../narration.ts";
import { useSession } from "../session.ts";
import styles from "./timer.module.css";

/** The time of one speech, in milliseconds on this device's clock. */
interface Stopwatch {
  /** The step that gave the floor. */
  readonly step: string;
  readonly startedAt: number;
  readonly pausedAt: number | null;
}

/** In seconds. */
const speechLengths = [60, 90, 120, 150, 180, 240, 300];

function secondsSpoken({ startedAt, pausedAt }: Stopwatch, now: number): number {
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

const warningSeconds = 10;

/** This device's own start is kept, since the stored step has the server's clock, and may be late. */
function stopwatchFor({ id, at }: RecordedStep): Stopwatch {
  const kept: Stopwatch | null = JSON.parse(readStored("stopwatch", "tab") ?? "null");
  if (kept?.step === id) return kept;
  return { step: id, startedAt: Math.min(Date.parse(at), Date.now()), pausedAt: null };
}

function Countdown({ speech }: { speech: RecordedStep }): ReactNode {
  const t = useTranslations("console.timer");
  const [watch, setWatch] = useState(() => stopwatchFor(speech));
  const [length, setLength] = useState(() => Number(readStored("speech-length")) || 120);
  const [spoken, setSpoken] = useState(() => secondsSpoken(watch, Date.now()));
  const left = length - spoken;
  const paused = watch.pausedAt !== null;

  useEffect(() => {
    writeStored("stopwatch", JSON.stringify(watch), "tab");
    const ticking = setInterval(() => setSpoken(secondsSpoken(watch, Date.now())), 200);
    return () => clearInterval(ticking);
  }, [watch]);

  useEffect(() => {
    if (!navigator.userActivation?.hasBeenActive) return;
    if (left === warningSeconds) navigator.vibrate?.(100);
    if (left === 0) navigator.vibrate?.([200, 100, 200]);
  }, [left]);

  const urgency = left <= 0 ? "danger" : "warning";
  return (
    <div className={styles.timer} data-tone={left > warningSeconds ? "info" : urgency}>
      <button type="button" onClick={() => setWatch(pausedOrResumed(watch, Date.now()))}>
        <span role="timer">{clockFace(left)}</span>
        <small>
          {paused ? <Play /> : <Pause />} {t(paused ? "resume" : "pause")}
        </small>
      </button>
      <select
        aria-label={t("length")}
        value={length}
        onChange={({ target }) => {
          setLength(Number(target.value));
          writeStored("speech-length", target.value);
        }}
      >
        {speechLengths.map((seconds) => (
          <option key={seconds} value={seconds}>
            {t("seconds", { seconds })}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Counts down the latest speech. */
export function Timer(): ReactNode {
  const speech = useSession().record.steps.findLast(({ command }) => command.type === "speak");
  return speech && <Countdown key={speech.id} speech={speech} />;
}
