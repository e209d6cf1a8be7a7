import { evolveAll, type GameReader, type Typed } from "../contract.ts";
import { markBots } from "../live/bot-moves.ts";
import { afterRewind, afterStep, evolveLive, startLive } from "../live/evolve.ts";
import type { Wait } from "../live/rules.ts";
import type { LiveState } from "../live/state.ts";
import type { Text } from "../text.ts";
import {
  type Actor,
  isRecordEvent,
  type MatchEvent,
  type MatchKind,
  type RecordFact,
  type Seating,
  type Step,
} from "./events.ts";
import type { GivenFoul } from "./fouls.ts";
import type { BareResult } from "./result-only.ts";
import { stopOf } from "./status.ts";

/** How to take an event back: keep the first `keep` steps, then put `restore` after them. */
interface Undo<Command, Fact> {
  readonly event: string;
  readonly keep: number;
  readonly restore: readonly Step<Command, Fact>[];
}

/** A match as it stands once every undo and correction in its log is honoured. */
export interface MatchRecord<State = unknown, Command = Typed, Fact = Typed> {
  readonly title: Text | null;
  readonly playedOn: string | null;
  readonly kind: MatchKind;
  /** Whether it was made void after its opening. One that opens as void is there to be played. */
  readonly voided: boolean;
  /** Whether its live play was broken off, and no step has changed since. */
  readonly brokenOff: boolean;
  /** Whether it was ever voided before its end and then restored, its roles having been open. */
  readonly restored: boolean;
  /** Null while the server leads, and afterwards until a judge takes over. */
  readonly judge: Actor | null;
  /** Null at a table with cards, and once a live match has ended or been broken off. */
  readonly live: LiveState<Command, Fact> | null;
  /** Whether it began with bots, or a bot that stood in made a move. */
  readonly bots: boolean;
  /** The named seats, in order. */
  readonly players: readonly Seating[];
  readonly steps: readonly Step<Command, Fact>[];
  /** The fold of the steps' facts. */
  readonly state: State;
  /** Set if only the result was kept. There are then no steps, and the state is the initial one. */
  readonly bareResult: BareResult | null;
  readonly notes: readonly { readonly step: string; readonly note: Text }[];
  /** Read them with `foulsOf`, which follows undos and corrections. */
  readonly fouls: readonly GivenFoul[];
  /** The latest is last. */
  readonly undos: readonly Undo<Command, Fact>[];
  /** The id of the judge's prompts: that of the last event to change the steps. */
  readonly promptId: string;
  /** How many events were folded. */
  readonly length: number;
}

export function emptyRecord<State, Command extends Typed, Fact extends Typed>(
  game: GameReader<State, Command, Fact>,
): MatchRecord<State, Command, Fact> {
  return {
    title: null,
    playedOn: null,
    kind: "friendly",
    voided: false,
    brokenOff: false,
    restored: false,
    judge: null,
    live: null,
    bots: false,
    players: [],
    steps: [],
    state: game.initialState,
    bareResult: null,
    notes: [],
    fouls: [],
    undos: [],
    promptId: "",
    length: 0,
  };
}

export function stateAfter<State, Command extends Typed, Fact extends Typed>(
  game: GameReader<State, Command, Fact>,
  steps: readonly Step<Command, Fact>[],
): State {
  return steps.reduce((state, step) => evolveAll(game, state, step.facts), game.initialState);
}

export function reseated(players: readonly Seating[], changes: readonly Seating[]): Seating[] {
  const unchanged = players.filter(({ seat }) => !changes.some((change) => change.seat === seat));
  const named = changes.filter(({ player }) => player !== null);
  return [...unchanged, ...named].sort((one, other) => one.seat - other.seat);
}

/** Brings live play up to the record's state. It ends for good when the match does. */
function followLive<State, Command extends Typed, Fact extends Typed>(
  game: GameReader<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  follow: (live: LiveState<Command, Fact>, wait: Wait | null) => LiveState<Command, Fact>,
): MatchRecord<State, Command, Fact> {
  const { live, state } = record;
  if (!live) return record;
  const wait = game.live?.wait(state, live.settings.clocks) ?? null;
  return { ...record, live: !wait && game.outline(state).over ? null : follow(live, wait) };
}

function applyFact<State, Command extends Typed, Fact extends Typed>(
  game: GameReader<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  fact: RecordFact<Command, Fact>,
  event: string,
  at: number,
): MatchRecord<State, Command, Fact> {
  const withSteps = (steps: readonly Step<Command, Fact>[]): typeof record => {
    const state = stateAfter(game, steps);
    const rewound = { ...record, steps, state, promptId: event, brokenOff: false };
    return followLive(game, rewound, (live, wait) => afterRewind(live, wait, at));
  };
  const rewritten = (
    from: string,
    change: (rest: typeof record.steps) => typeof record.steps,
  ): typeof record => {
    const keep = record.steps.findIndex((step) => step.id === from);
    if (keep < 0) return record;
    const restore = record.steps.slice(keep);
    const steps = [...record.steps.slice(0, keep), ...change(restore)];
    return { ...withSteps(steps), undos: [...record.undos, { event, keep, restore }] };
  };
  switch (fact.type) {
    case "opened":
      return { ...withSteps([fact.step]), bots: fact.bots === true };
    case "reported":
      return { ...record, bareResult: fact.result, promptId: event };
    case "described":
      return { ...record, title: fact.title, playedOn: fact.playedOn };
    case "classified": {
      const voided = fact.kind === "void" && record.length > 1;
      const resumes = !voided && !record.brokenOff && stopOf(game, record) === "void";
      return { ...record, kind: fact.kind, voided, restored: record.restored || resumes };
    }
    case "seated":
      return { ...record, players: reseated(record.players, fact.players) };
    case "judge-appointed":
      return { ...record, judge: fact.judge };
    case "annotated": {
      const others = record.notes.filter(({ step }) => step !== fact.step);
      const added = fact.note ? [{ step: fact.step, note: fact.note }] : [];
      return { ...record, notes: [...others, ...added] };
    }
    case "foul-given":
      return { ...record, fouls: [...record.fouls, fact.foul] };
    case "foul-withdrawn":
      return { ...record, fouls: record.fouls.filter(({ id }) => id !== fact.foul) };
    case "retracted": {
      const undo = record.undos.at(-1);
      if (undo?.event !== fact.event) return record;
      const steps = [...record.steps.slice(0, undo.keep), ...undo.restore];
      return { ...withSteps(steps), undos: record.undos.slice(0, -1) };
    }
    case "corrected":
      return rewritten(fact.from, () => fact.steps);
    case "remark-added":
      return rewritten(fact.before, (rest) => [fact.step, ...rest]);
    case "remark-removed":
      return rewritten(fact.step, (rest) => rest.slice(1));
    case "went-live": {
      const { judged, clocks, pauses } = fact.settings;
      const wait = game.live?.wait(record.state, clocks) ?? null;
      const live = startLive<Command, Fact>(fact, wait, at);
      const bots = record.bots || fact.bots.length > 0 || !pauses;
      return { ...record, live, bots, judge: judged ? record.judge : null };
    }
    default: {
      const live = record.live && evolveLive(record.live, fact, at);
      const brokenOff = fact.type === "broke-off" && !game.outline(record.state).over;
      return { ...record, live, brokenOff };
    }
  }
}

function withEvent<State, Command extends Typed, Fact extends Typed>(
  game: GameReader<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  event: MatchEvent<Command, Fact>,
): MatchRecord<State, Command, Fact> {
  const counted = { ...record, length: record.length + 1 };
  if (isRecordEvent(event)) {
    const at = Date.parse(event.at);
    return event.facts.reduce(
      (current, fact) => applyFact(game, current, fact, event.id, at),
      counted,
    );
  }
  const { id, actor, at, command, facts } = event;
  const stepped = {
    ...counted,
    steps: [...record.steps, { id, actor, at, command, facts }],
    state: evolveAll(game, record.state, facts),
    undos: [...record.undos, { event: id, keep: record.steps.length, restore: [] }],
    promptId: id,
    // Logs of 0.1.0 may go on after a break-off.
    brokenOff: false,
  };
  return followLive(game, stepped, (live, wait) => afterStep(live, actor, wait, Date.parse(at)));
}

export function applyEvent<State, Command extends Typed, Fact extends Typed>(
  game: GameReader<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  event: MatchEvent<Command, Fact>,
): MatchRecord<State, Command, Fact> {
  return markBots(record, event, withEvent(game, record, event));
}

export function foldRecord<State, Command extends Typed, Fact extends Typed>(
  game: GameReader<State, Command, Fact>,
  events: readonly MatchEvent<Command, Fact>[],
): MatchRecord<State, Command, Fact> {
  return events.reduce((record, event) => applyEvent(game, record, event), emptyRecord(game));
}
