import type { Bot } from "../bots/bot.ts";
import type { Game, Seat, Typed } from "../contract.ts";
import type { Dice } from "../dice.ts";
import type { Wording } from "../wording.ts";

/** The facts of each step of a match, in order. */
export type FactsByStep<Fact = Typed> = readonly (readonly Fact[])[];

/** A part of a match that has a point on its curve. */
export interface Period {
  /** 0 for the start. */
  readonly round: number;
  readonly part: "start" | "night" | "day" | "round";
}

/** A choice that went against the chooser's own side. */
export interface Slip extends Period {
  /** Its place among the match's steps, from 0. */
  readonly step: number;
  readonly deed: "ballot" | "poison" | "shot" | "peach";
  readonly seats: readonly Seat[];
  readonly target: Seat;
  /** A plain error if they could be certain of it. Otherwise it is put down to bad luck. */
  readonly plain: boolean;
}

/** What a game adds to its rules, so that a finished match can be played on from any step. */
export interface PlayoutRules<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
  Prompt extends Typed = Typed,
> {
  readonly game: Game<State, Command, Fact, Prompt>;
  readonly bot: Bot<State, Command, Fact, Prompt>;
  /** For each point: enough for a first curve, and enough to stop at. */
  readonly playouts: { readonly first: number; readonly most: number };
  /** What the calibration benchmark found, in a line for the page. */
  readonly calibration: Wording;
  /** Why a match with no period of play has no curve and no branch. */
  readonly unplayed: Wording;

  /** Those who can win at this table. */
  sides(state: State): string[];
  /** The same steps, in a form that bots can go on from. */
  playable(factsByStep: FactsByStep<Fact>): FactsByStep<Fact>;
  /** Whether the roles are dealt, so that a branch may leave from here. */
  canFork(state: State): boolean;
  /** Null before play begins, and in a match whose play was not recorded. */
  periodOf(state: State): Period | null;
  /** The same past with another future: what nobody has seen is drawn anew. */
  reshuffle?(facts: readonly Fact[], state: State, dice: Dice): Fact[];
  /** Where the bots' play departs from this match's own rules. */
  caveats(state: State): Wording[];
}

export const resultOnly: Wording = {
  zh: "这局只记录了结果，没有过程，无法推演。",
  en: "Only this match's result was recorded, so there is no point to play on from.",
};

export function samePeriod(one: Period | null, other: Period | null): boolean {
  return one?.round === other?.round && one?.part === other?.part;
}
