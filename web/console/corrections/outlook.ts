import { evolveAll } from "../../../services/games/contract.ts";
import { rewrite, type Stamp } from "../../../services/games/record/correction.ts";
import type { Refused } from "../../../services/games/refusal.ts";
import type { Texts } from "../../../services/games/text.ts";
import { werewolf } from "../../../services/games/werewolf/game.ts";
import type { State } from "../../../services/games/werewolf/state.ts";
import type { Edits, Played } from "../session.ts";
import { type Told, tell } from "../story.ts";

/** A step that reads differently afterwards. One side is missing if it is added or removed. */
export interface Change {
  readonly id: string;
  readonly was?: Told;
  readonly now?: Told;
}

/** What a correction would do, worked out as the server will. */
export interface Outlook {
  readonly ok: true;
  readonly changes: readonly Change[];
  readonly dropped: readonly Told[];
  readonly state: State;
}

// A correction draws nothing: every earlier draw is written into its command.
const stamp: Stamp = { id: "outlook", actor: { account: "" }, now: "", dice: () => 0 };

export function outlookOf(record: Played, edits: Edits, texts: Texts): Outlook | Refused {
  const rewritten = rewrite(werewolf, record, edits, stamp);
  if (!rewritten.ok) return rewritten;
  const kept = record.steps.findIndex(({ id }) => id === rewritten.from);
  const old = tell(record.steps, texts).slice(kept);
  const fresh = tell([...record.steps.slice(0, kept), ...rewritten.steps], texts).slice(kept);
  const oldStep = (id: string): Told | undefined => old.find(({ step }) => step.id === id);

  const removed = edits.filter(({ commands }) => commands.length === 0);
  const altered = fresh
    .map((now) => ({ id: now.step.id, was: oldStep(now.step.id), now }))
    .filter(({ was, now }) => was?.words.en !== now.words.en);
  return {
    ok: true,
    changes: [...removed.map(({ step }) => ({ id: step, was: oldStep(step) })), ...altered],
    dropped: old.filter(({ step }) => rewritten.dropped.includes(step)),
    state: rewritten.state,
  };
}

/** The state at which a step is entered anew, given the edits so far. Null if play misses it. */
export function stateAt(record: Played, { step, before }: Told, edits: Edits): State | null {
  const steps = record.steps.slice(0, record.steps.indexOf(step));
  const earlier = edits.filter((edit) => steps.some(({ id }) => id === edit.step));
  if (earlier.length === 0) return before;
  const rewritten = rewrite(werewolf, { ...record, steps }, earlier, stamp);
  if (!rewritten.ok) return null;

  let { state } = rewritten;
  while (werewolf.moment(state) !== werewolf.moment(before)) {
    const command = state.round > before.round ? null : werewolf.harmless(state);
    const decision = command && werewolf.decide(state, command, stamp);
    if (!decision?.ok) return null;
    state = evolveAll(werewolf, state, decision.facts);
  }
  return state;
}
