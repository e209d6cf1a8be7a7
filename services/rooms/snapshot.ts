import type { Feeds } from "./feeds.ts";
import type { MatchJson } from "./match-json.ts";
import type { Attendance } from "./presence.ts";
import type { RoomWithMatch } from "./room.ts";

/** All that this server knows of a room. It holds every secret, and is never sent as it is. */
export interface TableSnapshot extends RoomWithMatch {
  readonly attendance: Attendance;
  readonly feeds: Feeds | null;
  readonly json: MatchJson | null;
  /** The last snapshots of earlier matches that a caster may still be watching, the oldest first. */
  readonly earlier: readonly TableSnapshot[];
}

// What a caster is shown, who is behind the table. Times are in milliseconds.

function timesOf({ feeds }: TableSnapshot): readonly number[] {
  return feeds?.judgeTimes ?? [];
}

/** That of the latest match that had begun by `time`, or else of the first that is known. */
export function snapshotAt(present: TableSnapshot, time: number): TableSnapshot {
  const snapshots = [...present.earlier.filter(({ match }) => match?.feed.record.judge), present];
  return snapshots.findLast((snapshot) => itemsUpTo(snapshot, time) > 0) ?? snapshots[0] ?? present;
}

/** How many of the judge's items had been made by `time`. */
export function itemsUpTo(snapshot: TableSnapshot, time: number): number {
  const times = timesOf(snapshot);
  const later = times.findIndex((made) => made > time);
  return later < 0 ? times.length : later;
}

/** When the next item that is withheld falls due. */
export function nextRelease(present: TableSnapshot, delay: number, now: number): number | null {
  const next = [...present.earlier, present].flatMap(timesOf).find((made) => made + delay > now);
  return next === undefined ? null : next + delay;
}
