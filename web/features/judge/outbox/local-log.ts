import type { Game, Typed } from "../../../../services/engine/contract.ts";
import type { Dice } from "../../../../services/engine/dice.ts";
import type { Actor, MatchEvent, Submission } from "../../../../services/engine/history/events.ts";
import {
  applyEvent,
  foldRecord,
  type MatchRecord,
} from "../../../../services/engine/history/record.ts";
import { type Accepted, submit } from "../../../../services/engine/history/submit.ts";
import type { Refused } from "../../../../services/engine/refusal.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import type { LogPart, Names } from "../../../../services/matches/replies.ts";

export type LogUpdate<Command = Typed, Fact = Typed> = LogPart<Command, Fact> & {
  readonly names?: Names;
};

/** What the server is known to have stored. */
export interface ConfirmedLog<Command = Typed, Fact = Typed> {
  readonly events: readonly MatchEvent<Command, Fact>[];
  readonly texts: Texts;
  readonly names: Names;
}

/** A command that the server has not yet confirmed. */
export interface UnsentCommand<Command = Typed> {
  readonly submission: Submission<Command>;
  readonly at: string;
  /** Its place in the queue. A phone's clock may go backwards. */
  readonly place: number;
  /** The slug of the match's club, once the command has been stored on the device. */
  readonly club?: string;
}

/** What this device holds of a match: the confirmed log, and the queue after it. */
export interface LocalLog<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
> extends ConfirmedLog<Command, Fact> {
  readonly game: Game<State, Command, Fact>;
  /** The fold of `events`. */
  readonly stored: MatchRecord<State, Command, Fact>;
  readonly unsent: readonly UnsentCommand<Command>[];
}

export function localLogOf<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  { events, texts, names }: ConfirmedLog<Command, Fact>,
): LocalLog<State, Command, Fact> {
  return { game, events, texts, names, stored: foldRecord(game, events), unsent: [] };
}

export function idOf({ submission }: UnsentCommand): string {
  return submission.id;
}

/** Adds to the queue whatever is neither in it nor in the log. */
export function withUnsent<State, Command extends Typed, Fact extends Typed>(
  localLog: LocalLog<State, Command, Fact>,
  more: readonly UnsentCommand<Command>[],
): LocalLog<State, Command, Fact> {
  const logged = new Set(localLog.events.map(({ id }) => id));
  const byId = new Map([...more, ...localLog.unsent].map((entry) => [idOf(entry), entry]));
  const unsent = [...byId.values()].filter((entry) => !logged.has(idOf(entry)));
  return { ...localLog, unsent: unsent.sort((one, other) => one.place - other.place) };
}

/**
 * Takes in events that may overlap those it has. Null if only the whole log can set it right: they
 * would leave a gap, or the server has other events than before, as after restoring a backup.
 */
export function withUpdate<State, Command extends Typed, Fact extends Typed>(
  localLog: LocalLog<State, Command, Fact>,
  update: LogUpdate<Command, Fact>,
): LocalLog<State, Command, Fact> | null {
  if (update.after > localLog.events.length) return null;
  const overlap = localLog.events.slice(update.after, update.after + update.events.length);
  if (overlap.some(({ id }, index) => id !== update.events[index]?.id)) return null;
  const fresh = update.events.slice(localLog.events.length - update.after);
  const { game } = localLog;
  const grown = {
    game,
    events: [...localLog.events, ...fresh],
    texts: { ...localLog.texts, ...update.texts },
    names: { ...localLog.names, ...update.names },
    stored: fresh.reduce((record, event) => applyEvent(game, record, event), localLog.stored),
    unsent: localLog.unsent,
  };
  return withUnsent(grown, []);
}

/** Takes the server's whole log in place of its own, and keeps the queue. */
export function withLog<State, Command extends Typed, Fact extends Typed>(
  localLog: LocalLog<State, Command, Fact>,
  { events, texts, names }: LogUpdate<Command, Fact>,
): LocalLog<State, Command, Fact> {
  const log = { events, texts, names: { ...localLog.names, ...names } };
  return withUnsent(localLogOf(localLog.game, log), localLog.unsent);
}

const nobody: Actor = { account: "" };

/** Decides as the server will. `usedDice` if that took the dice, which only the server may throw. */
export function decideLocally<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  { submission, at }: Pick<UnsentCommand<Command>, "submission" | "at">,
): (Accepted<State, Command, Fact> & { usedDice: boolean }) | Refused {
  let usedDice = false;
  const dice: Dice = (sides) => {
    usedDice ||= sides > 1;
    return 0;
  };
  const actor = record.judge ?? nobody;
  const outcome = submit(game, record, submission, { actor, now: at, dice });
  return outcome.ok ? { ...outcome, usedDice } : outcome;
}

export interface Prediction<State, Command, Fact> {
  /** The match as it will stand once the queue is sent. */
  readonly record: MatchRecord<State, Command, Fact>;
  /** Whether it stops short, at a command that needs the server's dice. */
  readonly waiting: boolean;
  /** The commands that do not fit the log as it now is. */
  readonly misfits: readonly UnsentCommand<Command>[];
}

export function predict<State, Command extends Typed, Fact extends Typed>({
  game,
  stored,
  unsent,
}: LocalLog<State, Command, Fact>): Prediction<State, Command, Fact> {
  let record = stored;
  const misfits: UnsentCommand<Command>[] = [];
  for (const entry of unsent) {
    const outcome = decideLocally(game, record, entry);
    if (!outcome.ok) misfits.push(entry);
    else if (outcome.usedDice) return { record, waiting: true, misfits };
    else record = outcome.record;
  }
  return { record, waiting: false, misfits };
}

/** The head of the queue, and all that was entered on the strength of it. */
export function lostWithHead<State, Command extends Typed, Fact extends Typed>(
  localLog: LocalLog<State, Command, Fact>,
): UnsentCommand<Command>[] {
  const [head, ...rest] = localLog.unsent;
  return head ? [head, ...predict({ ...localLog, unsent: rest }).misfits] : [];
}

/** The match just after each unsent command was entered, even if the log has since gone another way. */
export function asEntered<State, Command extends Typed, Fact extends Typed>({
  game,
  events,
  unsent,
}: LocalLog<State, Command, Fact>): Map<string, MatchRecord<State, Command, Fact>> {
  const prompt = unsent.find(({ submission }) => submission.prompt)?.submission.prompt;
  const fork = events.findIndex(({ id }) => id === prompt);
  let record = foldRecord(game, fork < 0 ? events : events.slice(0, fork + 1));
  const entered = new Map<string, MatchRecord<State, Command, Fact>>();
  for (const entry of unsent) {
    const outcome = decideLocally(game, record, entry);
    if (!outcome.ok || outcome.usedDice) continue;
    entered.set(idOf(entry), outcome.record);
    record = outcome.record;
  }
  return entered;
}
