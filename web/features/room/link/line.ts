import type { FromRoom, RoomCloseCode, ToRoom } from "../../../../services/rooms/messages.ts";
import { longestSilence, Wire } from "../../../shared/api/wire.ts";

export type Trouble = "reconnecting" | "crowded" | "shut-out" | "gone";

interface Listener {
  /** Asked at each attempt, since it holds the cursor. */
  address(): string;
  onMessage(message: FromRoom): void;
  onTrouble(trouble: Trouble): void;
}

const causes: Readonly<Partial<Record<number, Trouble>>> = {
  4403: "shut-out",
  4404: "gone",
  4429: "crowded",
} satisfies Record<RoomCloseCode, Trouble>;

/** In milliseconds. `echo` is for a reply that is due at once. */
export const waits = {
  silence: longestSilence,
  opening: 8_000,
  echo: 4_000,
  first: 250,
  longest: 3_000,
  crowded: 15_000,
};

/** A socket to a room that comes back by itself, until it is closed or sent away for good. */
export class Line {
  private readonly wire = new Wire();
  private failures = 0;
  private echoDue = false;
  private ended = false;

  constructor(private readonly listener: Listener) {
    this.connect();
  }

  /** A phone that slept or changed network may hold a dead socket that looks open. */
  send(message: ToRoom): void {
    if (this.wire.socket?.readyState !== WebSocket.OPEN) return;
    this.wire.socket.send(JSON.stringify(message));
    if (!this.echoDue) this.wire.after(waits.echo, this.drop);
    this.echoDue = true;
  }

  /** For when the device wakes or finds a network. */
  test(): void {
    if (this.wire.socket) this.send({ type: "ping" });
    else if (!this.ended) this.connect();
  }

  close(): void {
    this.ended = true;
    this.hangUp();
  }

  readonly drop = (event?: CloseEvent): void => {
    if (this.ended) return;
    const trouble = causes[event?.code ?? 0] ?? "reconnecting";
    const backOff = Math.min(waits.first * 2 ** this.failures++, waits.longest);
    this.hangUp();
    this.ended = trouble === "shut-out" || trouble === "gone";
    const pause = trouble === "crowded" ? waits.crowded : backOff;
    if (!this.ended) this.wire.after(pause, this.connect);
    this.listener.onTrouble(trouble);
  };

  private readonly hear = (data: string): void => {
    this.failures = 0;
    this.echoDue = false;
    this.wire.after(waits.silence, this.drop);
    this.listener.onMessage(JSON.parse(data));
  };

  private readonly connect = (): void => {
    this.wire.open(this.listener.address(), this.hear, this.drop);
    this.wire.after(waits.opening, this.drop);
  };

  private hangUp(): void {
    this.echoDue = false;
    this.wire.hangUp();
  }
}
