import type { FromRoom, RoomCloseCode, ToRoom } from "../../../services/matches/rooms/replies.ts";

export type Trouble = "reconnecting" | "crowded" | "shut-out" | "gone";

export interface Listener {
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

/** In milliseconds. `silence` is two missed heartbeats; `echo` is for a reply that is due at once. */
export const waits = {
  silence: 35_000,
  opening: 8_000,
  echo: 4_000,
  first: 250,
  longest: 3_000,
  crowded: 15_000,
};

/** A socket to a room that comes back by itself, until it is closed or sent away for good. */
export class Line {
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private echoDue = false;
  private ended = false;

  constructor(private readonly listener: Listener) {
    this.connect();
  }

  /** A phone that slept or changed network may hold a dead socket that looks open. */
  send(message: ToRoom): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (!this.echoDue) this.after(waits.echo, this.drop);
    this.echoDue = true;
  }

  /** For when the device wakes or finds a network. */
  test(): void {
    if (this.socket) this.send({ type: "ping" });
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
    if (!this.ended) this.after(trouble === "crowded" ? waits.crowded : backOff, this.connect);
    this.listener.onTrouble(trouble);
  };

  private readonly connect = (): void => {
    this.socket = new WebSocket(this.listener.address());
    this.socket.onclose = this.drop;
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.failures = 0;
      this.echoDue = false;
      this.after(waits.silence, this.drop);
      this.listener.onMessage(JSON.parse(data));
    };
    this.after(waits.opening, this.drop);
  };

  private hangUp(): void {
    clearTimeout(this.timer);
    this.echoDue = false;
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(milliseconds: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, milliseconds);
  }
}
