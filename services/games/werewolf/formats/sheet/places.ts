import { current } from "../../rules/stage.ts";
import type { State } from "../../rules/state.ts";

/** The points of a round, as a sheet names them. */
export const places = [
  "night",
  "stand",
  "election",
  "election-vote",
  "election-runoff",
  "election-runoff-vote",
  "day",
  "exile-vote",
  "debate",
  "debate-vote",
  "accusation",
  "ballots",
  "revote",
  "exile-runoff",
  "exile-runoff-vote",
  "aftermath",
  "badge",
  "last-words",
  "dusk",
] as const;
export type SheetPlace = (typeof places)[number];

export function placeOf(state: State): SheetPlace {
  const now = current(state);
  switch (now.name) {
    case "speeches":
      return now.topic;
    case "vote":
      return now.tied ? `${now.poll}-runoff-vote` : `${now.poll}-vote`;
    case "night":
    case "call":
    case "daybreak":
      return "night";
    case "set-up":
    case "roles":
    case "over":
      return "dusk";
    default:
      return now.name;
  }
}

/** A point between two steps: at a place, after `skip` of the round's own steps at that place. */
export interface SheetPosition {
  readonly at: SheetPlace;
  readonly skip?: number | undefined;
}

/** Counts the steps of one round that its keys give, which is how an aside finds its position. */
export class StepCounter {
  private readonly counts = new Map<SheetPlace, number>();

  /** Call it with the state just before the step. */
  step(state: State): void {
    const place = placeOf(state);
    this.counts.set(place, (this.counts.get(place) ?? 0) + 1);
  }

  position(state: State): SheetPosition {
    const at = placeOf(state);
    const skip = this.counts.get(at);
    return skip ? { at, skip } : { at };
  }

  hasReached({ at, skip = 0 }: SheetPosition, state: State): boolean {
    return at === placeOf(state) && (this.counts.get(at) ?? 0) >= skip;
  }
}
