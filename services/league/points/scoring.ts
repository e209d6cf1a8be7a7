import type { Appraisal } from "../../engine/awards/appraisal.ts";
import type { Game, Seat, Typed } from "../../engine/contract.ts";
import type { Step } from "../../engine/history/events.ts";
import type { Wording } from "../../engine/wording.ts";
import type { SchemePreset, ScoringRule } from "./replies.ts";

/** Something that a seat did or met with, whatever a scheme makes of it. */
export interface SeatDeed {
  readonly seat: Seat;
  readonly rule: string;
  /** The id of the step at which it happened. */
  readonly step?: string;
  readonly round?: number;
  readonly target?: Seat;
  /** For a foul given at the table, which has its own price, in thousandths. */
  readonly foul?: { readonly name: Wording | null; readonly points: number };
}

/** A seat's result row: all that is known of a match with no steps. */
export interface SeatOutcome {
  readonly seat: Seat;
  readonly role: string | null;
  readonly side: string | null;
  readonly won: boolean;
  readonly survived: boolean | null;
}

/** What a game brings to a league. */
export interface Scoring<State = unknown, Fact extends Typed = Typed> {
  readonly game: Game<State, Typed, Fact>;
  readonly rules: readonly ScoringRule[];
  readonly presets: readonly [SchemePreset, ...SchemePreset[]];
  /** The rules that a seat's result alone meets. */
  metBy(outcome: SeatOutcome, winner: string | null): string[];
  /** What only the log tells, in the order in which it happened. `state` is the last. */
  deedsOf(
    steps: readonly Step<Typed, Fact>[],
    state: State,
    outcomes: readonly SeatOutcome[],
  ): SeatDeed[];
  /** The game's own measure for the awards. Without one, or with no steps, the points serve. */
  appraise?(steps: readonly Step<Typed, Fact>[], state: State): Appraisal;
  /** Where the points serve: whether a loser can be the scapegoat. Any can, unless this says. */
  mayBeBlamed?(outcome: SeatOutcome, winner: string | null): boolean;
}

export const win: ScoringRule = { id: "win", column: "result", name: { zh: "获胜", en: "A win" } };
export const loss: ScoringRule = {
  id: "loss",
  column: "result",
  name: { zh: "落败", en: "A loss" },
};
export const survival: ScoringRule = {
  id: "survival",
  column: "behaviour",
  name: { zh: "存活到最后", en: "Alive at the end" },
};
