import type { Seat, Typed } from "../contract.ts";
import type { LiveSettings, PauseCause } from "./events.ts";
import type { HeldAnswer, Wait } from "./rules.ts";

/** One wait, as it stands. Times are in milliseconds, and move on by the length of each pause. */
interface WaitWindow<Command = Typed, Fact = Typed> {
  /** Counted from 1. Every wait is public, so the count is too. */
  readonly n: number;
  readonly wait: Wait | null;
  readonly openedAt: number;
  readonly addedSeconds: number;
  readonly held: readonly HeldAnswer<Command, Fact>[];
  readonly heldAt: number;
  /** How many answers each seat has given. */
  readonly moves: Readonly<Partial<Record<Seat, number>>>;
  /** How many of those were held. */
  readonly choices: Readonly<Partial<Record<Seat, number>>>;
}

/** All that a server needs to lead a match on from any point of its log. */
export interface LiveState<Command = Typed, Fact = Typed> {
  readonly settings: LiveSettings;
  readonly window: WaitWindow<Command, Fact>;
  readonly pause: { readonly cause: PauseCause; readonly since: number } | null;
  /** When play began, or last went on after a pause. */
  readonly runningSince: number;
  readonly bots: readonly Seat[];
  readonly botMovedInSecret: boolean;
  /** The people who let their latest public prompt run out. */
  readonly missed: readonly Seat[];
  /** How many public waits in a row have run out on people, with no word from any. */
  readonly silences: number;
}

export function windowAt<Command, Fact>(
  n: number,
  wait: Wait | null,
  at: number,
): WaitWindow<Command, Fact> {
  return { n, wait, openedAt: at, addedSeconds: 0, held: [], heldAt: at, moves: {}, choices: {} };
}

export function heldBy<Command, Fact>(
  window: WaitWindow<Command, Fact>,
  seat: Seat,
): HeldAnswer<Command, Fact> | undefined {
  return window.held.find((held) => held.seat === seat);
}

/** It follows from the public count of waits and the seat's own answers, and never comes twice. */
export function promptIdOf({ n, moves }: WaitWindow<unknown, unknown>, seat: Seat): string {
  return `${n}.${moves[seat] ?? 0}`;
}
