import type { Clock } from "../../services/matches/runtime.ts";

/** A clock that moves only when it is told to. */
export class ManualClock implements Clock {
  private jobs = new Set<{ time: number; job: () => void }>();

  constructor(private time = Date.UTC(2026, 2, 6, 19)) {}

  now() {
    return this.time;
  }

  at(time: number, job: () => void) {
    const entry = { time, job };
    this.jobs.add(entry);
    // Its time may have come while it was being set.
    if (time <= this.time) setImmediate(() => this.moveTo(this.time));
    return () => void this.jobs.delete(entry);
  }

  moveTo(time: number) {
    this.time = Math.max(this.time, time);
    for (const entry of [...this.jobs]) {
      if (entry.time <= this.time && this.jobs.delete(entry)) entry.job();
    }
  }

  pass(seconds: number) {
    this.moveTo(this.time + seconds * 1000);
  }
}
