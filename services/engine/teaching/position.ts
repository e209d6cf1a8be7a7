import type { Seat } from "../contract.ts";
import type { Step } from "../history/events.ts";
import { type MatchRecord, stateAfter } from "../history/record.ts";
import type { Wording } from "../wording.ts";
import type { Dilemma, Teaching } from "./teaching.ts";

/** A finished match, just before one of its steps. */
export interface StepPosition {
  readonly step: Step;
  readonly earlier: readonly Step[];
  readonly place: Wording;
  /** Null unless the seat had two or more things to choose from. */
  dilemmaOf(seat: Seat): Dilemma | null;
}

/** Null if no step has this id, as after a correction that removed it. */
export function positionAt(
  teaching: Teaching,
  record: MatchRecord,
  stepId: string,
): StepPosition | null {
  const index = record.steps.findIndex(({ id }) => id === stepId);
  const step = record.steps[index];
  if (!step) return null;
  const earlier = record.steps.slice(0, index);
  const before = stateAfter(teaching.rules, earlier);
  return {
    step,
    earlier,
    place: teaching.placeName(before),
    dilemmaOf(seat) {
      const dilemma = teaching.dilemma(step, before, record.state, seat);
      return dilemma && dilemma.options.length > 1 && dilemma.played.length > 0 ? dilemma : null;
    },
  };
}
