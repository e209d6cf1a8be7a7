import type { Game, Typed } from "../../../../services/engine/contract.ts";
import type { Submission } from "../../../../services/engine/history/events.ts";
import type { Refusal } from "../../../../services/engine/refusal.ts";
import type { Names } from "../../../../services/matches/replies.ts";
import { randomUuid } from "../../../shared/api/uuid.ts";
import {
  type ConfirmedLog,
  decideLocally,
  LocalLog,
  type LogUpdate,
  type Prediction,
} from "./local-log.ts";
import type { OutboxStore } from "./store.ts";
import { type Halt, retryDelay, type Transport } from "./transport.ts";

interface OutboxState<State, Command extends Typed, Fact extends Typed> {
  readonly localLog: LocalLog<State, Command, Fact>;
  readonly halt: Halt | null;
  /** The last try did not reach the server. */
  readonly offline: boolean;
  /** The device would not store a command, so a reload would lose it. */
  readonly unstored: boolean;
}

export type OutboxSnapshot<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
> = OutboxState<State, Command, Fact> & Prediction<State, Command, Fact>;

/** Shows a command at once, and sends it in its turn until the server has it or refuses it. */
export class Outbox<State, Command extends Typed, Fact extends Typed> {
  snapshot: OutboxSnapshot<State, Command, Fact>;
  private readonly listeners = new Set<() => void>();
  private sending = false;
  /** Whether the server has events that the local log lacks. */
  private behind = false;
  /** Whether the local log can be set right only by the whole log. */
  private diverged = false;
  private endPause = (): void => {};

  constructor(
    game: Game<State, Command, Fact>,
    log: ConfirmedLog<Command, Fact>,
    private readonly store: OutboxStore,
    private readonly transport: Transport<Command, Fact>,
  ) {
    const localLog = new LocalLog(game, log);
    this.snapshot = {
      localLog,
      halt: null,
      offline: false,
      unstored: false,
      ...localLog.predict(),
    };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** `prompt` is that of the question on the screen. A note or a name answers none. */
  enter(
    command: Submission<Command>["command"],
    prompt?: string,
    names: Names = {},
  ): Refusal | null {
    const { localLog, record, unstored } = this.snapshot;
    const entry = {
      submission: { id: randomUuid(), prompt, command },
      at: new Date().toISOString(),
      place: (localLog.unsent.at(-1)?.place ?? 0) + 1,
    };
    const outcome = decideLocally(localLog.game, record, entry);
    if (!outcome.ok) return outcome.refusal;
    const kept = this.store.keep(entry);
    this.change({ localLog: localLog.withUnsent([entry], names), unstored: unstored || !kept });
    void this.flush();
    return null;
  }

  /** Takes up what an earlier visit or another tab left unsent, and sends without delay. */
  wake(): void {
    const stored = this.store.unsent<Command>();
    const localLog = this.snapshot.localLog.withUnsent(stored);
    const logged = new Set(localLog.events.map(({ id }) => id));
    for (const entry of stored) if (logged.has(entry.submission.id)) this.store.drop(entry);
    this.change({ localLog });
    this.endPause();
    void this.flush();
  }

  receive(update: LogUpdate<Command, Fact>): void {
    const localLog = this.snapshot.localLog.withUpdate(update);
    if (localLog) this.settle(localLog);
    else {
      this.diverged = true;
      this.catchUp();
    }
  }

  private settle(localLog: LocalLog<State, Command, Fact>): void {
    const before = this.snapshot.localLog;
    this.store.keepLog(localLog.game.id, localLog);
    for (const entry of before.unsent) if (!localLog.unsent.includes(entry)) this.store.drop(entry);
    const unstored = this.snapshot.unstored && localLog.unsent.length > 0;
    this.change({ localLog, unstored, offline: false });
  }

  /** Asks the server how things stand, which also tells whether this is still the judge. */
  catchUp(): void {
    this.behind = true;
    void this.flush();
  }

  markOffline(): void {
    this.change({ offline: true });
  }

  /** Goes on after a halt, with the queue as it is. */
  resume(): void {
    this.change({ halt: null });
    this.catchUp();
  }

  /** Gives up the refused command and those that rest on it. The others are sent. */
  discard(): void {
    const { localLog } = this.snapshot;
    const lost = localLog.lostWithHead();
    for (const entry of lost) this.store.drop(entry);
    this.change({ localLog: localLog.without(lost) });
    this.resume();
  }

  private change(change: Partial<OutboxState<State, Command, Fact>>): void {
    this.snapshot = { ...this.snapshot, ...change, ...change.localLog?.predict() };
    for (const listener of this.listeners) listener();
  }

  private async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    let failures = 0;
    while (!this.snapshot.halt && (this.behind || this.snapshot.localLog.unsent.length > 0)) {
      if (await this.exchange()) failures = 0;
      else await this.pause(failures++);
    }
    this.sending = false;
  }

  /** One request. False if the server was not reached. */
  private async exchange(): Promise<boolean> {
    const { events, unsent } = this.snapshot.localLog;
    const head = this.behind ? undefined : unsent[0];
    const whole = !head && this.diverged;
    this.behind = false;
    const after = whole ? 0 : events.length;
    const { transport } = this;
    const delivery = await (head ? transport.send(head.submission) : transport.read(after));
    if (delivery === "unreachable") {
      this.behind ||= !head;
      this.markOffline();
      return false;
    }
    if ("halt" in delivery) await this.stop(delivery.halt);
    else if (whole) this.restart(delivery.update);
    else this.receive(delivery.update);
    return true;
  }

  private restart(log: LogUpdate<Command, Fact>): void {
    this.diverged = false;
    this.settle(this.snapshot.localLog.withLog(log));
  }

  private async stop(halt: Halt): Promise<void> {
    if (halt.why === "refused") {
      // Which of the later commands still hold depends on the log as it now is.
      const delivery = await this.transport.read(0);
      if (delivery !== "unreachable" && "update" in delivery) this.restart(delivery.update);
    } else this.store.dropLog();
    this.change({ halt, offline: false });
  }

  private pause(failures: number): Promise<void> {
    return new Promise((resolve) => {
      this.endPause = resolve;
      setTimeout(resolve, retryDelay(failures));
    });
  }
}
