import type { Dice } from "../../../services/games/dice.ts";
import type { Actor, MatchEvent, Submission } from "../../../services/games/record/events.ts";
import { applyEvent, foldRecord, type MatchRecord } from "../../../services/games/record/record.ts";
import { type Accepted, submit } from "../../../services/games/record/submit.ts";
import type { Refused } from "../../../services/games/refusal.ts";
import type { Texts } from "../../../services/games/text.ts";
import type { Command } from "../../../services/games/werewolf/commands.ts";
import type { Fact } from "../../../services/games/werewolf/facts.ts";
import { werewolf } from "../../../services/games/werewolf/game.ts";
import type { State } from "../../../services/games/werewolf/state.ts";
import type { LogPart, Names } from "../../../services/matches/replies.ts";

export type Played = MatchRecord<State, Command, Fact>;
export type Logged = MatchEvent<Command, Fact>;
export type AnyCommand = Submission<Command>["command"];
export type Arrival = LogPart<Command, Fact> & { readonly names?: Names };

/** What the server is known to have stored. */
export interface Log {
  readonly events: readonly Logged[];
  readonly texts: Texts;
  readonly names: Names;
}

/** A command that the server has not yet confirmed. */
export interface Unsent {
  readonly submission: Submission<Command>;
  readonly at: string;
  /** Its place in the queue. A phone's clock may go backwards. */
  readonly place: number;
}

export interface Ledger extends Log {
  /** The fold of `events`. */
  readonly stored: Played;
  readonly unsent: readonly Unsent[];
}

export function ledgerOf({ events, texts, names }: Log): Ledger {
  return { events, texts, names, stored: foldRecord(werewolf, events), unsent: [] };
}

export function idOf({ submission }: Unsent): string {
  return submission.id;
}

/** Adds to the queue whatever is neither in it nor in the log. */
export function withUnsent(ledger: Ledger, more: readonly Unsent[]): Ledger {
  const logged = new Set(ledger.events.map(({ id }) => id));
  const byId = new Map([...more, ...ledger.unsent].map((entry) => [idOf(entry), entry]));
  const unsent = [...byId.values()].filter((entry) => !logged.has(idOf(entry)));
  return { ...ledger, unsent: unsent.sort((one, other) => one.place - other.place) };
}

/**
 * Takes in events that may overlap those it has. Null if only the whole log can set it right: they
 * would leave a gap, or the server has other events than before, as after restoring a backup.
 */
export function withArrival(ledger: Ledger, arrival: Arrival): Ledger | null {
  if (arrival.after > ledger.events.length) return null;
  const overlap = ledger.events.slice(arrival.after, arrival.after + arrival.events.length);
  if (overlap.some(({ id }, index) => id !== arrival.events[index]?.id)) return null;
  const fresh = arrival.events.slice(ledger.events.length - arrival.after);
  const grown = {
    events: [...ledger.events, ...fresh],
    texts: { ...ledger.texts, ...arrival.texts },
    names: { ...ledger.names, ...arrival.names },
    stored: fresh.reduce((record, event) => applyEvent(werewolf, record, event), ledger.stored),
    unsent: ledger.unsent,
  };
  return withUnsent(grown, []);
}

/** Takes the server's whole log in place of its own, and keeps the queue. */
export function withLog(ledger: Ledger, { events, texts, names }: Arrival): Ledger {
  const log = { events, texts, names: { ...ledger.names, ...names } };
  return withUnsent(ledgerOf(log), ledger.unsent);
}

const nobody: Actor = { account: "" };

/** Decides as the server will. `thrown` if that took the dice, which only the server may throw. */
export function foresee(
  record: Played,
  { submission, at }: Pick<Unsent, "submission" | "at">,
): (Accepted<State, Command, Fact> & { thrown: boolean }) | Refused {
  let thrown = false;
  const dice: Dice = (sides) => {
    thrown ||= sides > 1;
    return 0;
  };
  const actor = record.judge ?? nobody;
  const outcome = submit(werewolf, record, submission, { actor, now: at, dice });
  return outcome.ok ? { ...outcome, thrown } : outcome;
}

export interface Projection {
  /** The match as it will stand once the queue is sent. */
  readonly record: Played;
  /** Whether it stops short, at a command that needs the server's dice. */
  readonly waiting: boolean;
  /** The commands that do not fit the log as it now is. */
  readonly misfits: readonly Unsent[];
}

export function project({ stored, unsent }: Pick<Ledger, "stored" | "unsent">): Projection {
  let record = stored;
  const misfits: Unsent[] = [];
  for (const entry of unsent) {
    const outcome = foresee(record, entry);
    if (!outcome.ok) misfits.push(entry);
    else if (outcome.thrown) return { record, waiting: true, misfits };
    else record = outcome.record;
  }
  return { record, waiting: false, misfits };
}

/** The head of the queue, and all that was entered on the strength of it. */
export function lostWithHead({ stored, unsent }: Ledger): Unsent[] {
  const [head, ...rest] = unsent;
  return head ? [head, ...project({ stored, unsent: rest }).misfits] : [];
}

/** The match just after each unsent command was entered, even if the log has since gone another way. */
export function asEntered({ events, unsent }: Ledger): Map<string, Played> {
  const prompt = unsent.find(({ submission }) => submission.prompt)?.submission.prompt;
  const fork = events.findIndex(({ id }) => id === prompt);
  let record = foldRecord(werewolf, fork < 0 ? events : events.slice(0, fork + 1));
  const entered = new Map<string, Played>();
  for (const entry of unsent) {
    const outcome = foresee(record, entry);
    if (!outcome.ok || outcome.thrown) continue;
    entered.set(idOf(entry), outcome.record);
    record = outcome.record;
  }
  return entered;
}
