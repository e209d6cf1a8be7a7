import { evolveAll } from "../../../../../services/engine/contract.ts";
import { type CommandContext, rewrite } from "../../../../../services/engine/history/correction.ts";
import { stateAfter } from "../../../../../services/engine/history/record.ts";
import type { Refused } from "../../../../../services/engine/refusal.ts";
import type { Texts } from "../../../../../services/engine/text.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { type NarratedStep, narrateSteps, type RecordedStep } from "../narration.ts";
import type { ConsoleRecord, Edits } from "../session.ts";

/** A step that reads differently afterwards. One side is missing if it is added or removed. */
interface StepChange {
  readonly id: string;
  readonly was?: NarratedStep;
  readonly now?: NarratedStep;
}

/** What a correction would do, worked out as the server will. */
export interface Preview {
  readonly ok: true;
  readonly changes: readonly StepChange[];
  readonly dropped: readonly NarratedStep[];
  /** The last step on record that still stands, changed or not. */
  readonly lastKept: RecordedStep;
  readonly state: State;
}

// A correction draws nothing: every earlier draw is written into its command.
const stamp: CommandContext = { id: "preview", actor: { account: "" }, now: "", dice: () => 0 };

export function previewOf(record: ConsoleRecord, edits: Edits, texts: Texts): Preview | Refused {
  const rewritten = rewrite(werewolf, record, edits, stamp);
  if (!rewritten.ok) return rewritten;
  const kept = record.steps.findIndex(({ id }) => id === rewritten.from);
  const steps = [...record.steps.slice(0, kept), ...rewritten.steps];
  const standing = new Set(steps.map(({ id }) => id));
  const lastKept = record.steps.findLast(({ id }) => standing.has(id));
  if (!lastKept) throw new Error("A correction keeps the set-up.");
  const old = narrateSteps(record.steps, texts).slice(kept);
  const fresh = narrateSteps(steps, texts).slice(kept);
  const oldStep = (id: string): NarratedStep | undefined => old.find(({ step }) => step.id === id);

  const removed = edits.filter(({ commands }) => commands.length === 0);
  const altered = fresh
    .map((now) => ({ id: now.step.id, was: oldStep(now.step.id), now }))
    .filter(({ was, now }) => was?.words.en !== now.words.en);
  return {
    ok: true,
    changes: [...removed.map(({ step }) => ({ id: step, was: oldStep(step) })), ...altered],
    dropped: old.filter(({ step }) => rewritten.dropped.includes(step)),
    lastKept,
    state: rewritten.state,
  };
}

/** What a command that draws nothing would bring. None, if the rules refuse it. */
export function factsOf(state: State, command: Command): readonly Fact[] {
  const decision = werewolf.decide(state, command, stamp);
  return decision.ok ? decision.facts : [];
}

/** Goes on by commands that decide nothing, until `reached` or until something must be decided. */
export function passOn(
  start: State,
  reached: (state: State) => boolean = () => false,
): { state: State; commands: Command[] } {
  const commands: Command[] = [];
  let state = start;
  while (!reached(state)) {
    const command = werewolf.skipCommand(state);
    const decision = command && werewolf.decide(state, command, stamp);
    if (!command || !decision?.ok) break;
    commands.push(command);
    state = evolveAll(werewolf, state, decision.facts);
  }
  return { state, commands };
}

/** The state after the record's first `count` steps, given the edits so far. */
function editedState(record: ConsoleRecord, count: number, edits: Edits): State | null {
  const steps = record.steps.slice(0, count);
  const earlier = edits.filter((edit) => steps.some(({ id }) => id === edit.step));
  if (earlier.length === 0) return stateAfter(werewolf, steps);
  const rewritten = rewrite(werewolf, { ...record, steps }, earlier, stamp);
  return rewritten.ok ? rewritten.state : null;
}

/** The state at which a step is entered anew, given the edits so far. Null if play misses it. */
export function stateAt(
  record: ConsoleRecord,
  { step, before }: NarratedStep,
  edits: Edits,
): State | null {
  const edited = editedState(record, record.steps.indexOf(step), edits);
  const reached = (state: State): boolean =>
    werewolf.positionKey(state) === werewolf.positionKey(before);
  const state = edited && passOn(edited, reached).state;
  return state && reached(state) ? state : null;
}

/** The state at which a step is added after this one, given the edits so far. */
export function stateFollowing(
  record: ConsoleRecord,
  { step }: NarratedStep,
  edits: Edits,
): State | null {
  return editedState(record, record.steps.indexOf(step) + 1, edits);
}

/** The edits, with `commands` in the place of this step. */
export function replaced(edits: Edits, { id }: RecordedStep, commands: readonly Command[]): Edits {
  return [...edits.filter(({ step }) => step !== id), { step: id, commands }];
}

/** The edits, with `commands` added after this step, or after what they already put in its place. */
export function appended(edits: Edits, step: RecordedStep, commands: readonly Command[]): Edits {
  const edit = edits.find((each) => each.step === step.id);
  const standing = edit?.commands ?? [werewolf.withDraws(step.command, step.facts)];
  return replaced(edits, step, [...standing, ...commands]);
}
