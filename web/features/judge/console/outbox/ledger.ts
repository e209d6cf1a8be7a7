import type { Game, Typed } from "../../../../../services/engine/contract.ts";
import type { Dice } from "../../../../../services/engine/dice.ts";
import type {
  Actor,
  MatchEvent,
  Submission,
} from "../../../../../services/engine/history/events.ts";
import {
  applyEvent,
  foldRecord,
  type MatchRecord,
} from "../../../../../services/engine/history/record.ts";
import { type Accepted, submit } from "../../../../../services/engine/history/submit.ts";
import type { Refused } from "../../../../../services/engine/refusal.ts";
import type { Texts } from "../../../../../services/engine/text.ts";
import type { LogPart, Names } from "../../../../../services/matches/replies.ts";

export type Arrival<Command = Typed, Fact = Typed> = LogPart<Command, Fact> & {
  readonly names?: Names;
};

/** What the server is known to have stored. */
export interface Log<Command = Typed, Fact = Typed> {
  readonly events: readonly MatchEvent<Command, Fact>[];
  readonly texts: Texts;
  readonly names: Names;
}

/** A command that the server has not yet confirmed. */
export interface Unsent<Command = Typed> {
  readonly submission: Submission<Command>;
  readonly at: string;
  /** Its place in the queue. A phone's clock may go backwards. */
  readonly place: number;
  /** The slug of the match's club, once the command has been stored on the device. */
  readonly club?: string;
}

export interface Ledger<State = unknown, Command extends Typed = Typed, Fact extends Typed = Typed>
  extends Log<Command, Fact> {
  readonly game: Game<State, Command, Fact>;
  /** The fold of `events`. */
  readonly stored: MatchRecord<State, Command, Fact>;
  readonly unsent: readonly Unsent<Command>[];
}

export function ledgerOf<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  { events, texts, names }: Log<Command, Fact>,
): Ledger<State, Command, Fact> {
  return { game, events, texts, names, stored: foldRecord(game, events), unsent: [] };
}

export function idOf({ submission }: Unsent): string {
  return submission.id;
}

/** Adds to the queue whatever is neither in it nor in the log. */
export function withUnsent<State, Command extends Typed, Fact extends Typed>(
  ledger: Ledger<State, Command, Fact>,
  more: readonly Unsent<Command>[],
): Ledger<State, Command, Fact> {
  const logged = new Set(ledger.events.map(({ id }) => id));
  const byId = new Map([...more, ...ledger.unsent].map((entry) => [idOf(entry), entry]));
  const unsent = [...byId.values()].filter((entry) => !logged.has(idOf(entry)));
  return { ...ledger, unsent: unsent.sort((one, other) => one.place - other.place) };
}

/**
 * Takes in events that may overlap those it has. Null if only the whole log can set it right: they
 * would leave a gap, or the server has other events than before, as after restoring a backup.
 */
export function withArrival<State, Command extends Typed, Fact extends Typed>(
  ledger: Ledger<State, Command, Fact>,
  arrival: Arrival<Command, Fact>,
): Ledger<State, Command, Fact> | null {
  if (arrival.after > ledger.events.length) return null;
  const overlap = ledger.events.slice(arrival.after, arrival.after + arrival.events.length);
  if (overlap.some(({ id }, index) => id !== arrival.events[index]?.id)) return null;
  const fresh = arrival.events.slice(ledger.events.length - arrival.after);
  const { game } = ledger;
  const grown = {
    game,
    events: [...ledger.events, ...fresh],
    texts: { ...ledger.texts, ...arrival.texts },
    names: { ...ledger.names, ...arrival.names },
    stored: fresh.reduce((record, event) => applyEvent(game, record, event), ledger.stored),
    unsent: ledger.unsent,
  };
  return withUnsent(grown, []);
}

/** Takes the server's whole log in place of its own, and keeps the queue. */
export function withLog<State, Command extends Typed, Fact extends Typed>(
  ledger: Ledger<State, Command, Fact>,
  { events, texts, names }: Arrival<Command, Fact>,
): Ledger<State, Command, Fact> {
  const log = { events, texts, names: { ...ledger.names, ...names } };
  return withUnsent(ledgerOf(ledger.game, log), ledger.unsent);
}

const nobody: Actor = { account: "" };

/** Decides as the server will. `thrown` if that took the dice, which only the server may throw. */
export function foresee<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  { submission, at }: Pick<Unsent<Command>, "submission" | "at">,
): (Accepted<State, Command, Fact> & { thrown: boolean }) | Refused {
  let thrown = false;
  const dice: Dice = (sides) => {
    thrown ||= sides > 1;
    return 0;
  };
  const actor = record.judge ?? nobody;
  const outcome = submit(game, record, submission, { actor, now: at, dice });
  return outcome.ok ? { ...outcome, thrown } : outcome;
}

export interface Projection<State, Command, Fact> {
  /** The match as it will stand once the queue is sent. */
  readonly record: MatchRecord<State, Command, Fact>;
  /** Whether it stops short, at a command that needs the server's dice. */
  readonly waiting: boolean;
  /** The commands that do not fit the log as it now is. */
  readonly misfits: readonly Unsent<Command>[];
}

export function project<State, Command extends Typed, Fact extends Typed>({
  game,
  stored,
  unsent,
}: Ledger<State, Command, Fact>): Projection<State, Command, Fact> {
  let record = stored;
  const misfits: Unsent<Command>[] = [];
  for (const entry of unsent) {
    const outcome = foresee(game, record, entry);
    if (!outcome.ok) misfits.push(entry);
    else if (outcome.thrown) return { record, waiting: true, misfits };
    else record = outcome.record;
  }
  return { record, waiting: false, misfits };
}

/** The head of the queue, and all that was entered on the strength of it. */
export function lostWithHead<State, Command extends Typed, Fact extends Typed>(
  ledger: Ledger<State, Command, Fact>,
): Unsent<Command>[] {
  const [head, ...rest] = ledger.unsent;
  return head ? [head, ...project({ ...ledger, unsent: rest }).misfits] : [];
}

/** The match just after each unsent command was entered, even if the log has since gone another way. */
export function asEntered<State, Command extends Typed, Fact extends Typed>({
  game,
  events,
  unsent,
}: Ledger<State, Command, Fact>): Map<string, MatchRecord<State, Command, Fact>> {
  const prompt = unsent.find(({ submission }) => submission.prompt)?.submission.prompt;
  const fork = events.findIndex(({ id }) => id === prompt);
  let record = foldRecord(game, fork < 0 ? events : events.slice(0, fork + 1));
  const entered = new Map<string, MatchRecord<State, Command, Fact>>();
  for (const entry of unsent) {
    const outcome = foresee(game, record, entry);
    if (!outcome.ok || outcome.thrown) continue;
    entered.set(idOf(entry), outcome.record);
    record = outcome.record;
  }
  return entered;
}
