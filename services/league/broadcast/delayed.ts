import { LRUCache } from "lru-cache";
import type { Viewer } from "../../engine/contract.ts";
import { isRecordEvent, type MatchEvent } from "../../engine/history/events.ts";
import { viewSteps } from "../../engine/history/feed.ts";
import { outlineOf, stopOf } from "../../engine/history/status.ts";
import { foldLog } from "../../matches/fold.ts";
import type { Match } from "../../matches/match.ts";
import type { AiredMatch } from "./replies.ts";

/** In milliseconds. */
export interface Delay {
  readonly now: number;
  readonly length: number;
}

/** The events that have come through the delay. One that was undone within it never goes out. */
function eventsAired(events: readonly MatchEvent[], { now, length }: Delay): MatchEvent[] {
  const times = new Map(events.map(({ id, at }) => [id, Date.parse(at)]));
  const slips = new Set(
    events.flatMap((event) => {
      const [fact] = isRecordEvent(event) ? event.facts : [];
      if (fact?.type !== "retracted") return [];
      const stood = Date.parse(event.at) - (times.get(fact.event) ?? 0);
      return stood < length ? [fact.event, event.id] : [];
    }),
  );
  const held = events.findIndex(({ at }) => Date.parse(at) > now - length);
  return events.slice(0, held < 0 ? undefined : held).filter(({ id }) => !slips.has(id));
}

export interface AiredPlay extends Pick<AiredMatch, "board" | "stopped" | "steps"> {
  readonly over: boolean;
}

/** An overlay asks every second, and a match changes far less often. */
const recent = new LRUCache<string, AiredPlay>({ max: 100 });

/** The match as `viewer` saw it a delay ago. Null if it had not been opened. */
export async function playAired(
  { id, game, head, events }: Match,
  viewer: Viewer,
  delay: Delay,
): Promise<AiredPlay | null> {
  const aired = eventsAired(events, delay);
  if (aired.length === 0) return null;
  const key = [id, head.hash, viewer, delay.length, aired.length].join();
  const known = recent.get(key);
  if (known) return known;
  const record = await foldLog(game, aired);
  const seen = viewSteps(game, record.steps, viewer);
  const steps = record.steps
    .map(({ at }, index) => ({ at, facts: seen[index] ?? [] }))
    .filter(({ facts }) => facts.length > 0);
  const { board, over } = outlineOf(game, record);
  const play = { board, over, stopped: stopOf(game, record) !== null, steps };
  recent.set(key, play);
  return play;
}
