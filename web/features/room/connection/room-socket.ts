import type { CloseCode } from "../../../../services/matches/messages.ts";
import type { FromRoom, ToRoom } from "../../../../services/rooms/messages.ts";
import { longestSilence, TimedSocket } from "../../../shared/api/timed-socket.ts";

export type SocketTrouble = "reconnecting" | "crowded" | "shut-out" | "gone";

interface Listener {
  /** Asked at each attempt, since it holds the cursor. */
  address(): string;
  onMessage(message: FromRoom): void;
  onTrouble(trouble: SocketTrouble): void;
}

const causes: Readonly<Partial<Record<number, SocketTrouble>>> = {
  4403: "shut-out",
  4404: "gone",
  4429: "crowded",
} satisfies Record<CloseCode, SocketTrouble>;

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
export class RoomSocket {
  private readonly transport = new TimedSocket();
  private failures = 0;
  private echoDue = false;
  private ended = false;

  constructor(private readonly listener: Listener) {
    this.connect();
  }

  /** A phone that slept or changed network may hold a dead socket that looks open. */
  send(message: ToRoom): void {
    if (this.transport.socket?.readyState !== WebSocket.OPEN) return;
    this.transport.socket.send(JSON.stringify(message));
    if (!this.echoDue) this.transport.after(waits.echo, this.drop);
    this.echoDue = true;
  }

  /** For when the device wakes or finds a network. */
  test(): void {
    if (this.transport.socket) this.send({ type: "ping" });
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
    if (!this.ended) this.transport.after(pause, this.connect);
    this.listener.onTrouble(trouble);
  };

  private readonly receive = (data: string): void => {
    this.failures = 0;
    this.echoDue = false;
    this.transport.after(waits.silence, this.drop);
    this.listener.onMessage(JSON.parse(data));
  };

  private readonly connect = (): void => {
    this.transport.open(this.listener.address(), this.receive, this.drop);
    this.transport.after(waits.opening, this.drop);
  };

  private hangUp(): void {
    this.echoDue = false;
    this.transport.hangUp();
  }
}
