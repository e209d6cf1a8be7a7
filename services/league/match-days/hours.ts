import type { Hours } from "./replies.ts";

/** An evening runs until then, so an earlier time is on the next date. */
const daybreak = "06:00";
const hour = 3_600_000;
/** How long a day with no end is taken to last, in hours. */
const usualLength = 4;

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** How far the zone's clocks are ahead of UTC at this instant, in milliseconds. */
function offsetOf(timeZone: string, instant: number): number {
  // Swedish writes a date and a time as ISO 8601 does.
  const clock = new Date(instant).toLocaleString("sv", { timeZone });
  return Date.parse(`${clock.replace(" ", "T")}Z`) - instant;
}

function instantOf(clock: number, zone: string): Date {
  // The second look is for a date on which the clocks change.
  return new Date(clock - offsetOf(zone, clock - offsetOf(zone, clock)));
}

/** An end that is not after the start is on the next date. */
export function spanOf(playedOn: string, { start, end, zone }: Hours): { start: Date; end: Date } {
  const clockAt = (time: string): number => Date.parse(`${playedOn}T${time}Z`);
  const first = clockAt(start) + (start < daybreak ? 24 * hour : 0);
  let last = end ? clockAt(end) : first + usualLength * hour;
  while (last <= first) last += 24 * hour;
  return { start: instantOf(first, zone), end: instantOf(last, zone) };
}
