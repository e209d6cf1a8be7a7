import type { Game, GameReader, Typed, Viewer } from "../contract.ts";
import type { MatchEvent, Step } from "./events.ts";
import { applyEvent, emptyRecord, type MatchRecord } from "./record.ts";

/**
 * What one viewer saw of one step, which the API calls a sight. Never empty: a step that shows them
 * nothing is left out.
 */
export type SeenStep<Fact = Typed> = readonly Fact[];

/** A change to what a viewer knows: forget the last `retracts` sights, then add these. */
export interface FeedItem<Fact = Typed> {
  /** Counted from 1 for this viewer alone, so that no gap betrays a secret. */
  readonly n: number;
  readonly retracts: number;
  readonly sights: readonly SeenStep<Fact>[];
}

/** What one viewer has been shown of a match. */
export interface SentFeed<Fact = Typed> {
  readonly viewer: Viewer;
  readonly sights: readonly SeenStep<Fact>[];
  readonly items: readonly FeedItem<Fact>[];
}

/** A match as one viewer follows it. */
export interface Feed<State = unknown, Command = Typed, Fact = Typed> extends SentFeed<Fact> {
  /** The whole truth, from which the rest is worked out. It is never sent. */
  readonly record: MatchRecord<State, Command, Fact>;
}

/** What `viewer` saw of each step, in order; empty where they saw nothing. */
export function viewSteps<State, Command extends Typed, Fact extends Typed>(
  game: GameReader<State, Command, Fact>,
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

function sharedStart(before: readonly SeenStep[], after: readonly SeenStep[]): number {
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

/** `sights` follow the first `kept` of those shown. With no change, there is no item. */
function itemOf<Fact>(
  shown: SentFeed<Fact>,
  kept: number,
  sights: SeenStep<Fact>[],
): FeedItem<Fact> | null {
  const retracts = shown.sights.length - kept;
  if (retracts === 0 && sights.length === 0) return null;
  return { n: shown.items.length + 1, retracts, sights };
}

/**
 * Gives the function that shows one event to a viewer, as their next item. There is none if the
 * event changed nothing that this viewer had seen or may see.
 */
export function nextItemFor<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  before: MatchRecord<State, Command, Fact>,
  after: MatchRecord<State, Command, Fact>,
): (shown: SentFeed<Fact>) => FeedItem<Fact> | null {
  if (after.steps === before.steps) return () => null;
  const hidden = after.live?.settings.hideBallots ? game.live.hiddenBallots : undefined;
  const keptBy = (viewer: Viewer, sight: Fact[]): Fact[] => {
    return hidden && viewer !== "judge" ? sight.map((fact) => hidden.strip(fact)) : sight;
  };
  const appended =
    after.steps.length === before.steps.length + 1 && after.steps.at(-2) === before.steps.at(-1);
  if (!appended) {
    return (shown) => {
      const sights = viewSteps(game, after.steps, shown.viewer)
        .filter((sight) => sight.length > 0)
        .map((sight) => keptBy(shown.viewer, sight));
      const kept = sharedStart(shown.sights, sights);
      return itemOf(shown, kept, sights.slice(kept));
    };
  }
  // The state before each fact is folded once for all the viewers.
  const facts = after.steps.at(-1)?.facts ?? [];
  const states = [before.state];
  for (const fact of facts.slice(0, -1)) states.push(game.evolve(states.at(-1) as State, fact));
  let last: SeenStep<Fact> = [];
  return (shown) => {
    const seen = facts
      .map((fact, index) => game.view(fact, states[index] as State, shown.viewer))
      .filter((fact) => fact !== null);
    const sight = keptBy(shown.viewer, seen);
    // Viewers who see the very same facts share one sight, which is then written once for them all.
    if (sight.length !== last.length || sight.some((fact, index) => fact !== last[index])) {
      last = sight;
    }
    return itemOf(shown, shown.sights.length, last.length > 0 ? [last] : []);
  };
}

export function extendFeed<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  feed: Feed<State, Command, Fact>,
  event: MatchEvent<Command, Fact>,
  record: MatchRecord<State, Command, Fact> = applyEvent(game, feed.record, event),
): Feed<State, Command, Fact> {
  const { viewer, sights, items } = feed;
  const item = nextItemFor(game, feed.record, record)(feed);
  if (!item) return { viewer, sights, items, record };
  return { viewer, sights: applyFeedItem(sights, item), items: [...items, item], record };
}

/** The receiving end: what a screen holds after one more item. */
export function applyFeedItem<Fact>(
  sights: readonly SeenStep<Fact>[],
  item: FeedItem<Fact>,
): SeenStep<Fact>[] {
  const kept = item.retracts > 0 ? sights.slice(0, -item.retracts) : sights;
  return kept.concat(item.sights);
}
