import type { CloseCode, SpectatorMessage } from "../../services/matches/replies.ts";

export type Line = "connecting" | "open" | "reconnecting" | "crowded" | "gone";

export interface Listener {
  onMessage(message: SpectatorMessage): void;
  onLine(line: Line): void;
}

const noMatch: CloseCode = 4404;
const tooMany: CloseCode = 4429;

/** In milliseconds. The silence is two missed heartbeats. */
const waits = { silence: 35_000, first: 250, longest: 5_000, crowded: 15_000 };

/** Stays connected to a spectator's socket, until the returned function is called. */
export function listen(url: URL, { onMessage, onLine }: Listener): () => void {
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function after(milliseconds: number, work: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  }

  function hangUp(): void {
    clearTimeout(timer);
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }

  function dropped(event?: CloseEvent): void {
    hangUp();
    if (event?.code === noMatch) {
      onLine("gone");
      return;
    }
    const crowded = event?.code === tooMany;
    onLine(crowded ? "crowded" : "reconnecting");
    after(
      crowded ? waits.crowded : Math.min(waits.first * 2 ** failures++, waits.longest),
      connect,
    );
  }

  function connect(): void {
    socket = new WebSocket(url);
    socket.onclose = dropped;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      failures = 0;
      after(waits.silence, dropped);
      onLine("open");
      onMessage(JSON.parse(data));
    };
    after(waits.silence, dropped);
  }

  connect();
  return hangUp;
}
