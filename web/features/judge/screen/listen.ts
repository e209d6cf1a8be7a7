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
  const wire = new TimedSocket();
  let failures = 0;

  function dropped(event?: CloseEvent): void {
    wire.hangUp();
    if (event?.code === noMatch) {
      onConnection("gone");
      return;
    }
    const crowded = event?.code === tooMany;
    onConnection(crowded ? "crowded" : "reconnecting");
    if (crowded) wire.after(waits.crowded, connect);
    else wire.after(Math.min(waits.first * 2 ** failures++, waits.longest), connect);
  }

  function hear(data: string): void {
    failures = 0;
    wire.after(longestSilence, dropped);
    onConnection("open");
    onMessage(JSON.parse(data));
  }

  function connect(): void {
    wire.open(url, hear, dropped);
    wire.after(longestSilence, dropped);
  }

  connect();
  return () => wire.hangUp();
}
