import type { GameReader, Typed, Viewer } from "../../../../services/engine/contract.ts";
import {
  isRecordEvent,
  type MatchEvent,
  type Step,
} from "../../../../services/engine/history/events.ts";
import {
  applyFeedItem,
  type SeenStep,
  viewSteps,
} from "../../../../services/engine/history/feed.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { type Texts, wordsOf } from "../../../../services/engine/text.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";

/** What one viewer saw of one step. A spectator is not told its id. */
export interface TimelineStep<Fact> {
  readonly id: string | null;
  readonly facts: readonly Fact[];
  /** A step that tells nothing may still need a frame, for the sake of its note. */
  readonly noted?: boolean;
}

/** One picture of a replay, in any game. A step may give several, or none. */
export interface AnyFrame {
  /** From 0, with no gaps: it is the frame's address. */
  readonly index: number;
  /** The index among the steps of the one that opens it, which is the same in every view. */
  readonly source: number;
  /** The ids of the steps whose notes go with it. */
  readonly steps: readonly string[];
}

export interface Pacing {
  /** The id of each step that stands, seen or not. Empty while a spectator follows the match. */
  readonly stepIds: readonly string[];
  /** Roughly how many seconds each of those took, to find it in a video. */
  readonly lengths: readonly number[];
}

export function pacingOf<Taken extends Step>(
  steps: readonly Taken[],
  secondsOf: (step: Taken) => number,
): Pacing {
  return { stepIds: steps.map(({ id }) => id), lengths: steps.map(secondsOf) };
}

/** A match as one view tells it. The page draws nothing else, so it can show nothing more. */
export interface Timeline<Frame extends AnyFrame = AnyFrame> extends Pacing {
  readonly frames: readonly Frame[];
  readonly texts: Texts;
  /** By the id of their step. */
  readonly notes: ReadonlyMap<string, string>;
  /** The ids of the steps that a correction has replaced. */
  readonly corrected: ReadonlySet<string>;
  /** Whether it may tell of the changes to the record: an undone step may be a secret. */
  readonly whole: boolean;
}

/** How a game's steps become frames. */
interface Framing<Frame, State, Command extends Typed, Fact extends Typed> {
  readonly game: GameReader<State, Command, Fact>;
  /** `truth` is the match's last state, for the cards that `viewer` held before they were entered. */
  framesOf(steps: readonly TimelineStep<Fact>[], viewer: Viewer, truth?: State): Frame[];
  secondsOf(step: Step<Command, Fact>): number;
}

interface Timelines<Frame extends AnyFrame, Command, Fact> {
  /** For any viewer but the judge, it goes through the very `view` that kept the secrets in play. */
  timelineOf(match: MatchReply<Command, Fact>, viewer: Viewer): Timeline<Frame>;
  /** From steps that have been through `view` already. */
  publicTimeline(sights: readonly SeenStep<Fact>[], texts: Texts): Timeline<Frame>;
}

const unannotated: Pick<Timeline, "notes" | "corrected" | "whole"> = {
  notes: new Map(),
  corrected: new Set(),
  whole: false,
};

function withoutId<Fact>(facts: readonly Fact[]): TimelineStep<Fact> {
  return { id: null, facts };
}

export function makeTimelines<
  Frame extends AnyFrame,
  State,
  Command extends Typed,
  Fact extends Typed,
>(framing: Framing<Frame, State, Command, Fact>): Timelines<Frame, Command, Fact> {
  const { game, framesOf, secondsOf } = framing;

  function publicTimeline(sights: readonly SeenStep<Fact>[], texts: Texts): Timeline<Frame> {
    const frames = framesOf(sights.map(withoutId), "spectator");
    return { frames, stepIds: [], lengths: [], texts, ...unannotated };
  }

  function wholeTimeline(log: readonly MatchEvent<Command, Fact>[], texts: Texts): Timeline<Frame> {
    const { steps, state, notes, undos } = foldRecord(game, log);
    const standing = new Set(undos.map(({ event }) => event));
    const edits = log.flatMap((event) => {
      if (!isRecordEvent(event) || !standing.has(event.id)) return [];
      return event.command.type === "correct" ? event.command.edits : [];
    });
    const noted = new Set(notes.map(({ step }) => step));
    const seen = steps.map(({ id, facts }) => ({ id, facts, noted: noted.has(id) }));
    return {
      frames: framesOf(seen, "judge", state),
      ...pacingOf(steps, secondsOf),
      texts,
      notes: new Map(notes.map(({ step, note }) => [step, wordsOf(note, texts)])),
      corrected: new Set(edits.map(({ step }) => step)),
      whole: true,
    };
  }

  function timelineOf(match: MatchReply<Command, Fact>, viewer: Viewer): Timeline<Frame> {
    const { texts } = match;
    if (match.view === "spectator") {
      return publicTimeline(match.items.reduce<SeenStep<Fact>[]>(applyFeedItem, []), texts);
    }
    if (viewer === "judge") return wholeTimeline(match.events, texts);
    const { steps, state } = foldRecord(game, match.events);
    const frames = framesOf(viewSteps(game, steps, viewer).map(withoutId), viewer, state);
    return { frames, ...pacingOf(steps, secondsOf), texts, ...unannotated };
  }

  return { timelineOf, publicTimeline };
}

export function notesOn(frame: AnyFrame, { notes }: Timeline): string[] {
  return frame.steps.flatMap((step) => notes.get(step) || []);
}

export function isCorrected(frame: AnyFrame, { corrected }: Timeline): boolean {
  return frame.steps.some((step) => corrected.has(step));
}
