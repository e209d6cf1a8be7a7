import { type Context, evolveAll, type Game, type Typed } from "../contract.ts";
import { type Refused, refuse } from "../refusal.ts";
import type { Actor, Edit, Step } from "./events.ts";
import { type MatchRecord, stateAfter } from "./record.ts";
import * as refusals from "./refusals.ts";

/** Who sends a command, when, and under which id. */
export interface CommandContext extends Context {
  readonly id: string;
  readonly actor: Actor;
}

interface Rewrite<State, Command, Fact> {
  readonly ok: true;
  /** The id of the earliest step that changes. */
  readonly from: string;
  /** What stands in place of that step and all after it. */
  readonly steps: readonly Step<Command, Fact>[];
  /** The later steps that no longer hold, but for those that recorded nothing. */
  readonly dropped: readonly Step<Command, Fact>[];
  readonly state: State;
}

interface Draft<State, Command, Fact> {
  readonly ok: true;
  readonly state: State;
  readonly steps: readonly Step<Command, Fact>[];
}

/** How many steps one correction may change, and how many it may put in the place of each. */
export const editLimit = 20;

/** More skip commands in a row than any round of play needs. */
const longestBridge = 60;

function play<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  draft: Draft<State, Command, Fact>,
  step: Omit<Step<Command, Fact>, "facts">,
  context: CommandContext,
): Draft<State, Command, Fact> | Refused {
  const decision = game.decide(draft.state, step.command, context);
  if (!decision.ok) return decision;
  const { id, actor, at, command } = step;
  return {
    ok: true,
    state: evolveAll(game, draft.state, decision.facts),
    steps: [...draft.steps, { id, actor, at, command, facts: decision.facts }],
  };
}

/** A step that the correction itself adds. No sender's id has a full stop, so none can clash. */
function addedStep<Command, Fact>(
  draft: Draft<unknown, Command, Fact>,
  command: Command,
  context: CommandContext,
): Omit<Step<Command, Fact>, "facts"> {
  return {
    id: `${context.id}.${draft.steps.length}`,
    actor: context.actor,
    at: context.now,
    command,
  };
}

/** Passes over what the correction has newly put in the way, such as someone's last words. */
function bridgeTo<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  start: Draft<State, Command, Fact>,
  positionKey: string,
  context: CommandContext,
): Draft<State, Command, Fact> | null {
  let draft = start;
  for (let length = 0; length <= longestBridge; length++) {
    if (game.positionKey(draft.state) === positionKey) return draft;
    const command = game.skipCommand(draft.state);
    const next = command && play(game, draft, addedStep(draft, command, context), context);
    if (!next?.ok) return null;
    draft = next;
  }
  return null;
}

function playEdit<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  start: Draft<State, Command, Fact>,
  edit: Edit<Command>,
  context: CommandContext,
): Draft<State, Command, Fact> | Refused {
  let draft = start;
  for (const [index, command] of edit.commands.entries()) {
    const step = addedStep(draft, command, context);
    // The first command inherits the step's id, and with it the step's note and address.
    const next = play(game, draft, index === 0 ? { ...step, id: edit.step } : step, context);
    if (!next.ok) return next;
    draft = next;
  }
  return draft;
}

/** Plays the match again with the edits in place, keeping each later step that still holds. */
export function rewrite<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  edits: readonly Edit<Command>[],
  context: CommandContext,
): Rewrite<State, Command, Fact> | Refused {
  const editOf = new Map(edits.map((edit) => [edit.step, edit]));
  if (editOf.size < edits.length) return refuse(refusals.editedTwice);
  const edited = record.steps.filter((step) => editOf.has(step.id));
  const first = edited[0];
  if (!first || edited.length < edits.length) return refuse(refusals.noSuchStep);

  const start = record.steps.indexOf(first);
  let original = stateAfter(game, record.steps.slice(0, start));
  let draft: Draft<State, Command, Fact> = { ok: true, state: original, steps: [] };
  const dropped: Step<Command, Fact>[] = [];
  const noted = new Set(record.notes.map((note) => note.step));

  for (const step of record.steps.slice(start)) {
    const edit = editOf.get(step.id);
    const reached: typeof draft | null = bridgeTo(game, draft, game.positionKey(original), context);
    const onlyMovedOn = JSON.stringify(game.skipCommand(original)) === JSON.stringify(step.command);
    original = evolveAll(game, original, step.facts);
    if (edit?.commands.length === 0) continue;
    if (edit) {
      if (!reached) return refuse(refusals.editOutOfReach);
      const next: typeof draft | Refused = playEdit(game, reached, edit, context);
      if (!next.ok) return next;
      draft = next;
      continue;
    }
    const again = { ...step, command: game.withDraws(step.command, step.facts) };
    const next: typeof draft | Refused | null = reached && play(game, reached, again, context);
    if (next?.ok) draft = next;
    else if (!onlyMovedOn || noted.has(step.id)) dropped.push(step);
  }

  const seats = game.outline(record.state).seats;
  if (game.outline(draft.state).seats !== seats) return refuse(refusals.seatsChanged);
  return { ok: true, from: first.id, steps: draft.steps, dropped, state: draft.state };
}
