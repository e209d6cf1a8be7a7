import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import type { ConsoleRecord, Edits } from "../session.ts";
import { appended, type Preview, passOn, stateAt } from "./preview.ts";

/** A question that the corrected match asks, and that no step on record answers. */
interface Missing {
  readonly state: State;
  /** The id of the last step that is kept. */
  readonly after: string;
  /** With whatever decides nothing between that step and the question. */
  readonly edits: Edits;
}

/** What can be done about the first step that no longer holds, so as to keep later ones. */
interface Remedies {
  readonly reEnter: boolean;
  readonly dropAlone: boolean;
  readonly missing: Missing | null;
}

export function remediesFor(record: ConsoleRecord, edits: Edits, preview: Preview): Remedies {
  const { dropped, lastKept } = preview;
  const [first, ...later] = dropped;
  if (!first) return { reEnter: false, dropAlone: false, missing: null };
  const reEnter = stateAt(record, first, edits) !== null;
  const playGoesOn = record.steps.indexOf(first.step) < record.steps.indexOf(lastKept);
  if (playGoesOn) return { reEnter, dropAlone: later.length > 0, missing: null };

  const { state, commands } = passOn(preview.state);
  const blocking = dropped.findLast(({ before }) => {
    return werewolf.positionKey(before) === werewolf.positionKey(state);
  });
  if (blocking || state.ending) {
    return { reEnter, dropAlone: blocking !== undefined && blocking !== first, missing: null };
  }
  const missing = { state, after: lastKept.id, edits: appended(edits, lastKept, commands) };
  return { reEnter, dropAlone: false, missing };
}
