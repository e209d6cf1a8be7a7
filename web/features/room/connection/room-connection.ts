import type { Seat, Typed } from "../../../../services/engine/contract.ts";
import { paused, tooLate } from "../../../../services/engine/live/refusals.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { FromRoom, RefusedMessage } from "../../../../services/rooms/messages.ts";
import { randomUuid } from "../../../shared/api/uuid.ts";
import { AnswerQueue, type UnconfirmedAnswer } from "./answer-queue.ts";
import { applyMessage, noRoomData, type RoomData } from "./room-data.ts";
import { RoomSocket, type SocketTrouble } from "./room-socket.ts";

export interface RoomCredentials {
  readonly code: string;
  readonly as: "seat" | "spectator" | "judge" | "caster";
  readonly key: string | null;
}

export interface RoomSnapshot extends RoomData {
  /** It is `open` once the device has caught up. */
  readonly socketState: "connecting" | "open" | SocketTrouble;
  readonly unconfirmed: readonly UnconfirmedAnswer[];
  /** Why the latest answer was not taken. */
  readonly refusal: Wording | null;
}

/** What a device has been told of its room, and its answers on their way there. */
export class RoomConnection {
  snapshot: RoomSnapshot = {
    ...noRoomData,
    socketState: "connecting",
    unconfirmed: [],
    refusal: null,
  };
  private readonly answers = new AnswerQueue();
  private readonly listeners = new Set<() => void>();
  private socket: RoomSocket | null = null;

  constructor(
    private readonly origin: string,
    readonly credentials: RoomCredentials,
  ) {}

  open(): RoomSocket {
    this.socket = new RoomSocket({
      address: () => this.address(),
      onMessage: (message) => this.receive(message),
      onTrouble: (socketState) => {
        this.answers.unsend();
        this.update({ socketState });
      },
    });
    return this.socket;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Ends with whether it was stored. It waits out a lost connection or a pause. */
  answer(seat: Seat, command: Typed): Promise<boolean> {
    const stored = this.answers.add(seat, command, this.wait, Date.now());
    this.update({ refusal: null });
    return stored;
  }

  resume(): void {
    this.socket?.send({ type: "resume", id: randomUuid() });
  }

  dismissRefusal(): void {
    this.update({ refusal: null });
  }

  private get wait(): string {
    return `${this.snapshot.match}/${this.snapshot.turn?.n}`;
  }

  private address(): string {
    const { code, as, key } = this.credentials;
    const query = new URLSearchParams({ as, after: this.snapshot.cursor, ...(key && { key }) });
    const path = `/api/rooms/${encodeURIComponent(code)}/socket?${query}`;
    return this.origin.replace(/^http/, "ws") + path;
  }

  private receive(message: FromRoom): void {
    if (message.type === "heartbeat") return;
    if (message.type === "refused") {
      this.receiveRefusal(message);
      return;
    }
    if (message.type === "ack") this.answers.settle(message.id, true);
    const socketState = message.type === "turn" ? "open" : this.snapshot.socketState;
    this.update({ ...applyMessage(this.snapshot, message, Date.now()), socketState });
  }

  private receiveRefusal({ id, code, message }: RefusedMessage): void {
    // Connecting again brings the pause, the notice and the resend that this calls for.
    if (code === "no-database") {
      this.socket?.drop();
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

  private update(change: Partial<RoomSnapshot>): void {
    this.snapshot = { ...this.snapshot, ...change };
    const { socketState, turn } = this.snapshot;
    const missed = socketState === "open" && this.answers.dropStale(turn, this.wait);
    const maySend = socketState === "open" && (!turn?.pause || this.credentials.as === "judge");
    if (maySend) for (const due of this.answers.takeDue(turn)) this.socket?.send(due);
    const refusal = missed ? tooLate.message : this.snapshot.refusal;
    this.snapshot = { ...this.snapshot, refusal, unconfirmed: this.answers.unconfirmed };
    for (const listener of this.listeners) listener();
  }
}
