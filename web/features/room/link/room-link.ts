import type { Seat, Typed } from "../../../../services/engine/contract.ts";
import { paused, tooLate } from "../../../../services/engine/live/refusals.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { FromRoom, RefusedMessage } from "../../../../services/rooms/messages.ts";
import { randomUuid } from "../../../shared/api/uuid.ts";
import { Answers, type Unconfirmed } from "./answers.ts";
import { type Heard, hear, nothingHeard } from "./heard.ts";
import { Line, type Trouble } from "./line.ts";

export interface Pass {
  readonly code: string;
  readonly as: "seat" | "spectator" | "judge" | "caster";
  readonly key: string | null;
}

export interface Snapshot extends Heard {
  /** It is `open` once the device has caught up. */
  readonly line: "connecting" | "open" | Trouble;
  readonly unconfirmed: readonly Unconfirmed[];
  /** Why the latest answer was not taken. */
  readonly refusal: Wording | null;
}

/** A device's tie to a room: what it has heard, and its answers on their way. */
export class RoomLink {
  snapshot: Snapshot = { ...nothingHeard, line: "connecting", unconfirmed: [], refusal: null };
  private readonly answers = new Answers();
  private readonly listeners = new Set<() => void>();
  private line: Line | null = null;

  constructor(
    private readonly origin: string,
    readonly pass: Pass,
  ) {}

  open(): Line {
    this.line = new Line({
      address: () => this.address(),
      onMessage: (message) => this.hear(message),
      onTrouble: (line) => {
        this.answers.unsend();
        this.update({ line });
      },
    });
    return this.line;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Ends with whether it was stored. It waits out a lost line or a pause. */
  answer(seat: Seat, command: Typed): Promise<boolean> {
    const stored = this.answers.add(seat, command, this.wait, Date.now());
    this.update({ refusal: null });
    return stored;
  }

  resume(): void {
    this.line?.send({ type: "resume", id: randomUuid() });
  }

  dismissRefusal(): void {
    this.update({ refusal: null });
  }

  private get wait(): string {
    return `${this.snapshot.match}/${this.snapshot.turn?.n}`;
  }

  private address(): string {
    const { code, as, key } = this.pass;
    const query = new URLSearchParams({ as, after: this.snapshot.cursor, ...(key && { key }) });
    const path = `/api/rooms/${encodeURIComponent(code)}/socket?${query}`;
    return this.origin.replace(/^http/, "ws") + path;
  }

  private hear(message: FromRoom): void {
    if (message.type === "heartbeat") return;
    if (message.type === "refused") {
      this.hearRefusal(message);
      return;
    }
    if (message.type === "ack") this.answers.settle(message.id, true);
    const line = message.type === "turn" ? "open" : this.snapshot.line;
    this.update({ ...hear(this.snapshot, message, Date.now()), line });
  }

  private hearRefusal({ id, code, message }: RefusedMessage): void {
    // Connecting again brings the pause, the notice and the resend that this calls for.
    if (code === "no-database") {
      this.line?.drop();
      return;
    }
    // A table that was left pauses, and the first to come back must not lose an answer by it.
    if (code === paused.code) {
      this.answers.unsend(id);
      return;
    }
    this.answers.settle(id, false);
    this.update({ refusal: message });
  }

  private update(change: Partial<Snapshot>): void {
    this.snapshot = { ...this.snapshot, ...change };
    const { line, turn } = this.snapshot;
    const missed = line === "open" && this.answers.dropStale(turn, this.wait);
    const heard = line === "open" && (!turn?.pause || this.pass.as === "judge");
    if (heard) for (const due of this.answers.takeDue(turn)) this.line?.send(due);
    const refusal = missed ? tooLate.message : this.snapshot.refusal;
    this.snapshot = { ...this.snapshot, refusal, unconfirmed: this.answers.unconfirmed };
    for (const listener of this.listeners) listener();
  }
}
