import type { CloseCode, SpectatorMessage } from "../../../../services/matches/messages.ts";
import { longestSilence, TimedSocket } from "../../../shared/api/timed-socket.ts";

export type ScreenConnection = "connecting" | "open" | "reconnecting" | "crowded" | "gone";

interface Listener {
  onMessage(message: SpectatorMessage): void;
  onConnection(connection: ScreenConnection): void;
}

const noMatch: CloseCode = 4404;
const tooMany: CloseCode = 4429;

/** In milliseconds. */
const waits = { first: 250, longest: 5_000, crowded: 15_000 };

/** Stays connected to a spectator's socket, until the returned function is called. */
export function listen(url: URL, { onMessage, onConnection }: Listener): () => void {
  const socket = new TimedSocket();
  let failures = 0;

  function dropped(event?: CloseEvent): void {
    socket.hangUp();
    if (event?.code === noMatch) {
      onConnection("gone");
      return;
    }
    const crowded = event?.code === tooMany;
    onConnection(crowded ? "crowded" : "reconnecting");
    if (crowded) socket.after(waits.crowded, connect);
    else socket.after(Math.min(waits.first * 2 ** failures++, waits.longest), connect);
  }

  function hear(data: string): void {
    failures = 0;
    socket.after(longestSilence, dropped);
    onConnection("open");
    onMessage(JSON.parse(data));
  }

  function connect(): void {
    socket.open(url, hear, dropped);
    socket.after(longestSilence, dropped);
  }

  connect();
  return () => socket.hangUp();
}
