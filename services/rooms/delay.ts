import type { Scene } from "./scene.ts";

// What a caster is shown, who is behind the table. Times are in milliseconds.

function timesOf({ feeds }: Scene): readonly number[] {
  return feeds?.judgeTimes ?? [];
}

/** That of the latest match that had begun by `time`, or else of the first that is known. */
export function sceneAt(present: Scene, time: number): Scene {
  const scenes = [...present.earlier.filter(({ match }) => match?.feed.record.judge), present];
  return scenes.findLast((scene) => itemsUpTo(scene, time) > 0) ?? scenes[0] ?? present;
}

/** How many of the judge's items had been made by `time`. */
export function itemsUpTo(scene: Scene, time: number): number {
  const times = timesOf(scene);
  const later = times.findIndex((made) => made > time);
  return later < 0 ? times.length : later;
}

/** When the next item that is withheld falls due. */
export function nextRelease(present: Scene, delay: number, now: number): number | null {
  const next = [...present.earlier, present].flatMap(timesOf).find((made) => made + delay > now);
  return next === undefined ? null : next + delay;
}
