import type { Context, Seat, Typed } from "../contract.ts";
import type { Dice } from "../dice.ts";
import type { Refused } from "../refusal.ts";

/** Seconds, by the name that a game gives each of its clocks. */
export type Clocks = Readonly<Record<string, number>>;

/** In seconds. */
export const longestClock = 600;

/** A point at which a live table waits. All of it but `awaited` must be public knowledge. */
export interface Wait {
  /** A new key starts a new clock. */
  readonly key: string;
  /** What everyone is told that the table is waiting for. */
  readonly scene: Typed;
  readonly seconds: number;
  /** With this many seconds left, the table is warned. */
  readonly warning?: number;
  /** Those whose answers end it early. */
  readonly awaited: readonly Seat[];
  /** Who is awaited is a secret, so it takes its whole time whatever they do. */
  readonly fixed?: true;
  /** Even who is at their phone is a secret. */
  readonly dark?: true;
  /** Nobody has a part in it, so it ends by itself even at a table with no clocks. */
  readonly passing?: true;
  /** Letting it run out is a usual way to decline, so nobody is told who is awaited, or missed. */
  readonly optional?: true;
  /** How long a bot takes over each answer, if not the usual time. */
  readonly botSeconds?: number;
  /** For how many seconds it stays open after the last answer. */
  readonly grace?: number;
  /** An answer is one tap that may slip, so it stays open for the room's `graceSeconds`. */
  readonly mendable?: true;
}

/** An answer that is kept until the wait ends, such as one ballot of a vote. */
export interface HeldAnswer<Command = Typed, Fact = Typed> {
  readonly seat: Seat;
  readonly command: Command;
  /** What it will bring, for those whom `view` lets see it now. */
  readonly facts: readonly Fact[];
  /** It cannot be changed, since it has shown its seat something. */
  readonly final: boolean;
}

/** `actor` has an account when the judge answers for the seat. */
export type AnswerContext = Context & { readonly actor?: { readonly account?: string } };

/** With no `held`, the answer is played at once. */
export interface TakenAnswer<Command, Fact> {
  readonly ok: true;
  readonly held?: HeldAnswer<Command, Fact>;
  /** The answer less a field that comes to nothing, where to refuse it would tell a secret. */
  readonly played?: Command;
}

/** How a game with votes is shown in a room that hides earlier ballots. */
interface HiddenBallots<State, Fact> {
  /** What is left of a fact in the feeds of players and spectators. */
  strip(fact: Fact): Fact;
  /** The vote whose ballots are still on show, whole. */
  latest(state: State): Fact | null;
}

/** How a game is played from the seats. An answer is one of its commands, for one seat alone. */
export interface LiveRules<State = unknown, Command = Typed, Fact = Typed> {
  readonly clocks: Clocks;
  /** The names of finer clocks, which a table has only if it sets them. */
  readonly optionalClocks?: readonly string[];
  /** Null when only a judge can go on. */
  wait(state: State, clocks: Clocks): Wait | null;
  /** Its refusals must tell the seat nothing new. */
  take(
    state: State,
    seat: Seat,
    command: Command,
    context: AnswerContext,
  ): TakenAnswer<Command, Fact> | Refused;
  /** The step that ends the wait. For those who gave no answer, it does what is harmless. */
  close(state: State, held: readonly HeldAnswer<Command, Fact>[], dice: Dice): Command;
  /** Whether, for all that the table knows, the seat still has a part to play. */
  inPlay(state: State, seat: Seat): boolean;
  readonly hiddenBallots?: HiddenBallots<State, Fact>;
}
