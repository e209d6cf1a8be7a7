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

export function idOf({ submission }: UnsentCommand): string {
  return submission.id;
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

/** What this device holds of a match: the confirmed log, and the queue after it. Immutable. */
export class LocalLog<State, Command extends Typed, Fact extends Typed> {
  readonly events: readonly MatchEvent<Command, Fact>[];
  readonly texts: Texts;
  readonly names: Names;
  readonly unsent: readonly UnsentCommand<Command>[];

  /** Of `queue`, it keeps what the log lacks. `stored` is the fold of the log. */
  constructor(
    readonly game: Game<State, Command, Fact>,
    log: ConfirmedLog<Command, Fact>,
    queue: readonly UnsentCommand<Command>[] = [],
    private readonly stored = foldRecord(game, log.events),
  ) {
    this.events = log.events;
    this.texts = log.texts;
    this.names = log.names;
    const logged = new Set(log.events.map(({ id }) => id));
    const unsent = queue.filter((entry) => !logged.has(idOf(entry)));
    this.unsent = unsent.sort((one, other) => one.place - other.place);
  }

  /** Adds to the queue whatever is not in it, with the names of any players that it seats. */
  withUnsent(
    more: readonly UnsentCommand<Command>[],
    names: Names = {},
  ): LocalLog<State, Command, Fact> {
    const byId = new Map([...more, ...this.unsent].map((entry) => [idOf(entry), entry]));
    const log = { ...this, names: { ...this.names, ...names } };
    return new LocalLog(this.game, log, [...byId.values()], this.stored);
  }

  without(lost: readonly UnsentCommand<Command>[]): LocalLog<State, Command, Fact> {
    const queue = this.unsent.filter((entry) => !lost.includes(entry));
    return new LocalLog(this.game, this, queue, this.stored);
  }

  /**
   * Takes in events that may overlap those it has. Null if only the whole log can set it right:
   * they would leave a gap, or the server has other events than before, as after a restore.
   */
  withUpdate(update: LogUpdate<Command, Fact>): LocalLog<State, Command, Fact> | null {
    const { game, events } = this;
    if (update.after > events.length) return null;
    const overlap = events.slice(update.after, update.after + update.events.length);
    if (overlap.some(({ id }, index) => id !== update.events[index]?.id)) return null;
    const fresh = update.events.slice(events.length - update.after);
    const log = {
      events: [...events, ...fresh],
      texts: { ...this.texts, ...update.texts },
      names: { ...this.names, ...update.names },
    };
    const stored = fresh.reduce((record, event) => applyEvent(game, record, event), this.stored);
    return new LocalLog(game, log, this.unsent, stored);
  }

  /** Takes the server's whole log in place of its own, and keeps the queue. */
  withLog({ events, texts, names }: LogUpdate<Command, Fact>): LocalLog<State, Command, Fact> {
    const log = { events, texts, names: { ...this.names, ...names } };
    return new LocalLog(this.game, log, this.unsent);
  }

  predict(): Prediction<State, Command, Fact> {
    let record = this.stored;
    const misfits: UnsentCommand<Command>[] = [];
    for (const entry of this.unsent) {
      const outcome = decideLocally(this.game, record, entry);
      if (!outcome.ok) misfits.push(entry);
      else if (outcome.usedDice) return { record, waiting: true, misfits };
      else record = outcome.record;
    }
    return { record, waiting: false, misfits };
  }

  /** The head of the queue, and all that was entered on the strength of it. */
  lostWithHead(): UnsentCommand<Command>[] {
    const [head] = this.unsent;
    return head ? [head, ...this.without([head]).predict().misfits] : [];
  }

  /** The match just after each unsent command was entered, even if the log has since forked. */
  asEntered(): Map<string, MatchRecord<State, Command, Fact>> {
    const { game, events, unsent } = this;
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
}
