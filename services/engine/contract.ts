import type { Dice } from "./dice.ts";
import type { ResultRules } from "./history/result-only.ts";
import type { LiveRules } from "./live/rules.ts";
import type { Decision } from "./refusal.ts";

/** Seats are numbered from 1. */
export type Seat = number;

export type Viewer = "judge" | "spectator" | Seat;

/** Commands, facts and prompts are plain JSON, told apart by `type`. */
export interface Typed {
  readonly type: string;
}

export interface Context {
  /** An ISO 8601 instant. */
  readonly now: string;
  readonly dice: Dice;
}

export interface SeatResult {
  readonly seat: Seat;
  readonly role: string;
  readonly side: string;
  readonly won: boolean;
  /** Null where only the result was kept. */
  readonly survived: boolean | null;
  /** What only this game counts. */
  readonly figures: object;
}

/** All that statistics may know of a finished match. */
export interface Result {
  readonly winner: string;
  readonly figures: object;
  readonly seats: readonly SeatResult[];
}

/** What anyone who may open a match knows of it, finished or not. */
export interface Outline {
  readonly seats: number;
  /** The same for two matches with the same cards. */
  readonly board: string;
  readonly round: number;
  readonly over: boolean;
}

/**
 * Raise one when the code, the game's or the shared, comes to give something else for a stored
 * match. What an older version derived is then made again, with no command.
 */
export interface Versions {
  /** `outline` and `result`, with its figures. */
  readonly results: number;
  /** The measures and tables that the statistics add up. */
  readonly rollups: number;
  readonly ratings: number;
  /** The points of open seasons. */
  readonly scores: number;
  readonly moments: number;
  /** The bots' playouts, and the slips. */
  readonly curves: number;
}

/** The rules of one game. Pure: the time and the dice come in through the context. */
export interface Game<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
  Prompt extends Typed = Typed,
> {
  readonly id: string;
  readonly versions: Versions;
  readonly initialState: State;

  decide(state: State, command: Command, context: Context): Decision<Fact>;
  /** Total, and free of rules, so that mending a rule cannot rewrite a stored match. */
  evolve(state: State, fact: Fact): State;
  /** What `viewer` may know of `fact`, given the state just before it. */
  view(fact: Fact, state: State, viewer: Viewer): Fact | null;
  /** Folds what `view` let through into a state whose unknown parts are left blank. */
  observe(knowledge: State, seen: Fact): State;
  /** What `viewer` may do now, with the legal choices. */
  prompts(state: State, viewer: Viewer): readonly Prompt[];
  readonly live: LiveRules<State, Command, Fact>;

  outline(state: State): Outline;
  /** Null until the match is over. */
  result(state: State): Result | null;
  readonly results: ResultRules;

  /** Names the point of play. After a correction, a step is kept only at its own moment. */
  positionKey(state: State): string;
  /** The command that moves on while deciding nothing, where there is one. */
  skipCommand(state: State): Command | null;
  /** Whether it only notes what somebody said, so that no later step depends on it. */
  isRemark?(command: Command): boolean;
  /** The command with its draws written in, so that deciding it again draws nothing new. */
  withDraws(command: Command, facts: readonly Fact[]): Command;
}

/** Enough of a game to read a stored match. Without `live`, its record awaits nobody. */
export interface GameReader<State, Command extends Typed, Fact extends Typed>
  extends Pick<
    Game<State, Command, Fact>,
    "initialState" | "evolve" | "view" | "observe" | "outline"
  > {
  readonly live?: LiveRules<State, Command, Fact>;
}

export function evolveAll<State, Fact extends Typed>(
  game: Pick<Game<State, Typed, Fact>, "evolve">,
  state: State,
  facts: readonly Fact[],
): State {
  return facts.reduce((current, fact) => game.evolve(current, fact), state);
}

/** Every seat of a table of this size, in order. */
export function seatsUpTo(size: number): Seat[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}
