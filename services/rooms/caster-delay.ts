import type { RoomSnapshot } from "./snapshot.ts";

// What a caster is shown, who is behind the table. Times are in milliseconds.

function timesOf({ feeds }: RoomSnapshot): readonly number[] {
  return feeds?.judgeTimes ?? [];
}

/** That of the latest match that had begun by `time`, or else of the first that is known. */
export function snapshotAt(present: RoomSnapshot, time: number): RoomSnapshot {
  const snapshots = [...present.earlier.filter(({ match }) => match?.feed.record.judge), present];
  return snapshots.findLast((snapshot) => itemsUpTo(snapshot, time) > 0) ?? snapshots[0] ?? present;
}

/** How many of the judge's items had been made by `time`. */
export function itemsUpTo(snapshot: RoomSnapshot, time: number): number {
  const times = timesOf(snapshot);
  const later = times.findIndex((made) => made > time);
  return later < 0 ? times.length : later;
}

/** When the next item that is withheld falls due. */
export function nextRelease(present: RoomSnapshot, delay: number, now: number): number | null {
  const next = [...present.earlier, present].flatMap(timesOf).find((made) => made + delay > now);
  return next === undefined ? null : next + delay;
}
