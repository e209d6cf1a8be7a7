import type { Game, Typed, Viewer } from "../contract.ts";
import type { MatchEvent, Step } from "./events.ts";
import { applyEvent, emptyRecord, type MatchRecord } from "./record.ts";

/** What one viewer saw of one step. Never empty: a step that shows them nothing is left out. */
export type Sight<Fact = Typed> = readonly Fact[];

/** A change to what a viewer knows: forget the last `retracts` sights, then add these. */
export interface FeedItem<Fact = Typed> {
  /** Counted from 1 for this viewer alone, so that no gap betrays a secret. */
  readonly n: number;
  readonly retracts: number;
  readonly sights: readonly Sight<Fact>[];
}

/** What one viewer has been shown of a match. */
export interface Shown<Fact = Typed> {
  readonly viewer: Viewer;
  readonly sights: readonly Sight<Fact>[];
  readonly items: readonly FeedItem<Fact>[];
}

/** A match as one viewer follows it. */
export interface Feed<State = unknown, Command = Typed, Fact = Typed> extends Shown<Fact> {
  /** The whole truth, from which the rest is worked out. It is never sent. */
  readonly record: MatchRecord<State, Command, Fact>;
}

/** What `viewer` saw of each step, in order; empty where they saw nothing. */
export function viewSteps<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  steps: readonly Step<Command, Fact>[],
  viewer: Viewer,
  before: State = game.initialState,
): Fact[][] {
  let state = before;
  return steps.map((step) => {
    const seen: Fact[] = [];
    for (const fact of step.facts) {
      const visible = game.view(fact, state, viewer);
      if (visible) seen.push(visible);
      state = game.evolve(state, fact);
    }
    return seen;
  });
}

function sharedStart(before: readonly Sight[], after: readonly Sight[]): number {
  // `view` builds each fact afresh, so equal facts have their keys in the same order.
  const differs = before.findIndex((sight, index) => {
    return sight !== after[index] && JSON.stringify(sight) !== JSON.stringify(after[index]);
  });
  return differs < 0 ? before.length : differs;
}

export function emptyFeed<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  viewer: Viewer,
): Feed<State, Command, Fact> {
  return { viewer, record: emptyRecord(game), sights: [], items: [] };
}

/** Adds at most one item: none if the event changed nothing that this viewer had seen or may see. */
export function showChange<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  shown: Shown<Fact>,
  before: MatchRecord<State, Command, Fact>,
  after: MatchRecord<State, Command, Fact>,
): Shown<Fact> {
  if (after.steps === before.steps) return shown;
  const { viewer } = shown;
  const appended =
    after.steps.length === before.steps.length + 1 && after.steps.at(-2) === before.steps.at(-1);
  const seen = appended
    ? [...shown.sights, ...viewSteps(game, after.steps.slice(-1), viewer, before.state)]
    : viewSteps(game, after.steps, viewer);
  const sights = seen.filter((sight) => sight.length > 0);

  const kept = appended ? shown.sights.length : sharedStart(shown.sights, sights);
  const retracts = shown.sights.length - kept;
  if (retracts === 0 && sights.length === kept) return shown;
  const item = { n: shown.items.length + 1, retracts, sights: sights.slice(kept) };
  return { viewer, sights, items: [...shown.items, item] };
}

export function extendFeed<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  feed: Feed<State, Command, Fact>,
  event: MatchEvent<Command, Fact>,
): Feed<State, Command, Fact> {
  const record = applyEvent(game, feed.record, event);
  return { ...showChange(game, feed, feed.record, record), record };
}

export function foldFeed<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  events: readonly MatchEvent<Command, Fact>[],
  viewer: Viewer,
): Feed<State, Command, Fact> {
  return events.reduce((feed, event) => extendFeed(game, feed, event), emptyFeed(game, viewer));
}

/** The receiving end: what a screen holds after one more item. */
export function receive<Fact>(sights: readonly Sight<Fact>[], item: FeedItem<Fact>): Sight<Fact>[] {
  return [...sights.slice(0, sights.length - item.retracts), ...item.sights];
}
