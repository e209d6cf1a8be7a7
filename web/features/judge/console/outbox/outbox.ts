import type { Game, Typed } from "../../../../../services/engine/contract.ts";
import type { Submission } from "../../../../../services/engine/history/events.ts";
import type { Refusal } from "../../../../../services/engine/refusal.ts";
import type { Names } from "../../../../../services/matches/replies.ts";
import { randomUuid } from "../../../../shared/api/uuid.ts";
import {
  type Arrival,
  foresee,
  type Ledger,
  type Log,
  ledgerOf,
  lostWithHead,
  type Projection,
  project,
  withArrival,
  withLog,
  withUnsent,
} from "./ledger.ts";
import { type Halt, type Post, pauseAfter } from "./post.ts";
import type { Shelf } from "./shelf.ts";

interface Condition<State, Command extends Typed, Fact extends Typed> {
  readonly ledger: Ledger<State, Command, Fact>;
  readonly halt: Halt | null;
  /** The last try did not reach the server. */
  readonly offline: boolean;
  /** The device would not store a command, so a reload would lose it. */
  readonly fragile: boolean;
}

export type Snapshot<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
> = Condition<State, Command, Fact> & Projection<State, Command, Fact>;

/** Shows a command at once, and sends it in its turn until the server has it or refuses it. */
export class Outbox<State, Command extends Typed, Fact extends Typed> {
  snapshot: Snapshot<State, Command, Fact>;
  private readonly listeners = new Set<() => void>();
  private sending = false;
  /** Whether the server has events that the ledger lacks. */
  private behind = false;
  /** Whether the ledger can be set right only by the whole log. */
  private astray = false;
  private endPause = (): void => {};

  constructor(
    game: Game<State, Command, Fact>,
    log: Log<Command, Fact>,
    private readonly shelf: Shelf,
    private readonly post: Post<Command, Fact>,
  ) {
    const ledger = ledgerOf(game, log);
    this.snapshot = { ledger, halt: null, offline: false, fragile: false, ...project(ledger) };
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
    const { ledger, record, fragile } = this.snapshot;
    const entry = {
      submission: { id: randomUuid(), prompt, command },
      at: new Date().toISOString(),
      place: (ledger.unsent.at(-1)?.place ?? 0) + 1,
    };
    const outcome = foresee(ledger.game, record, entry);
    if (!outcome.ok) return outcome.refusal;
    const kept = this.shelf.keep(entry);
    const named = { ...ledger, names: { ...ledger.names, ...names } };
    this.change({ ledger: withUnsent(named, [entry]), fragile: fragile || !kept });
    void this.flush();
    return null;
  }

  /** Takes up what an earlier visit or another tab left unsent, and sends without delay. */
  wake(): void {
    const shelved = this.shelf.unsent<Command>();
    const ledger = withUnsent(this.snapshot.ledger, shelved);
    const logged = new Set(ledger.events.map(({ id }) => id));
    for (const entry of shelved) if (logged.has(entry.submission.id)) this.shelf.drop(entry);
    this.change({ ledger });
    this.endPause();
    void this.flush();
  }

  receive(arrival: Arrival<Command, Fact>): void {
    const ledger = withArrival(this.snapshot.ledger, arrival);
    if (ledger) this.settle(ledger);
    else {
      this.astray = true;
      this.catchUp();
    }
  }

  private settle(ledger: Ledger<State, Command, Fact>): void {
    const before = this.snapshot.ledger;
    this.shelf.keepLog(ledger.game.id, ledger);
    for (const entry of before.unsent) if (!ledger.unsent.includes(entry)) this.shelf.drop(entry);
    const fragile = this.snapshot.fragile && ledger.unsent.length > 0;
    this.change({ ledger, fragile, offline: false });
  }

  /** Asks the server how things stand, which also tells whether this is still the judge. */
  catchUp(): void {
    this.behind = true;
    void this.flush();
  }

  lostTouch(): void {
    this.change({ offline: true });
  }

  /** Goes on after a halt, with the queue as it is. */
  resume(): void {
    this.change({ halt: null });
    this.catchUp();
  }

  /** Gives up the refused command and those that rest on it. The others are sent. */
  discard(): void {
    const { ledger } = this.snapshot;
    const lost = lostWithHead(ledger);
    for (const entry of lost) this.shelf.drop(entry);
    const unsent = ledger.unsent.filter((entry) => !lost.includes(entry));
    this.change({ ledger: { ...ledger, unsent } });
    this.resume();
  }

  private change(change: Partial<Condition<State, Command, Fact>>): void {
    this.snapshot = { ...this.snapshot, ...change, ...(change.ledger && project(change.ledger)) };
    for (const listener of this.listeners) listener();
  }

  private async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    let failures = 0;
    while (!this.snapshot.halt && (this.behind || this.snapshot.ledger.unsent.length > 0)) {
      if (await this.exchange()) failures = 0;
      else await this.pause(failures++);
    }
    this.sending = false;
  }

  /** One request. False if the server was not reached. */
  private async exchange(): Promise<boolean> {
    const { events, unsent } = this.snapshot.ledger;
    const head = this.behind ? undefined : unsent[0];
    const whole = !head && this.astray;
    this.behind = false;
    const after = whole ? 0 : events.length;
    const delivery = await (head ? this.post.send(head.submission) : this.post.read(after));
    if (delivery === "unreachable") {
      this.behind ||= !head;
      this.lostTouch();
      return false;
    }
    if ("halt" in delivery) await this.stop(delivery.halt);
    else if (whole) this.restart(delivery.arrival);
    else this.receive(delivery.arrival);
    return true;
  }

  private restart(log: Arrival<Command, Fact>): void {
    this.astray = false;
    this.settle(withLog(this.snapshot.ledger, log));
  }

  private async stop(halt: Halt): Promise<void> {
    if (halt.why === "refused") {
      // Which of the later commands still hold depends on the log as it now is.
      const delivery = await this.post.read(0);
      if (delivery !== "unreachable" && "arrival" in delivery) this.restart(delivery.arrival);
    } else this.shelf.dropLog();
    this.change({ halt, offline: false });
  }

  private pause(failures: number): Promise<void> {
    return new Promise((resolve) => {
      this.endPause = resolve;
      setTimeout(resolve, pauseAfter(failures));
    });
  }
}
