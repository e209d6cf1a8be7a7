import type { Typed } from "../../../services/games/contract.ts";
import type { JudgeMessage } from "../../../services/matches/replies.ts";
import type { Outbox } from "./outbox.ts";
import { pauseAfter } from "./post.ts";

/** Two heartbeats missed. */
const longestSilence = 35_000;

/** Keeps the outbox up with the judge's socket, until the returned function is called. */
export function follow<State, Command extends Typed, Fact extends Typed>(
  path: string,
  outbox: Outbox<State, Command, Fact>,
): () => void {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function hangUp(): void {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }

  function after(milliseconds: number, work: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  }

  // Whatever the cause, a plain request finds it out; it also serves where sockets are blocked.
  function dropped(): void {
    hangUp();
    outbox.catchUp();
    after(pauseAfter(failures++), connect);
  }

  function hear({ data }: MessageEvent<string>): void {
    const message: JudgeMessage<Command, Fact> = JSON.parse(data);
    after(longestSilence, dropped);
    if (message.type !== "events") return;
    outbox.receive(message);
    if (failures > 0) outbox.wake();
    failures = 0;
  }

  function connect(): void {
    const url = new URL(`${path}/socket`, location.href.replace(/^http/, "ws"));
    url.search = `as=judge&after=${outbox.snapshot.ledger.events.length}`;
    socket = new WebSocket(url);
    socket.onmessage = hear;
    socket.onclose = dropped;
    after(longestSilence, dropped);
  }

  connect();
  return hangUp;
}
