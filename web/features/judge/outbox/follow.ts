import type { Typed } from "../../../../services/engine/contract.ts";
import type { JudgeMessage } from "../../../../services/matches/replies.ts";
import { longestSilence, Wire } from "../../../shared/api/wire.ts";
import type { Outbox } from "./outbox.ts";
import { retryDelay } from "./transport.ts";

/** Keeps the outbox up with the judge's socket, until the returned function is called. */
export function followSocket<State, Command extends Typed, Fact extends Typed>(
  path: string,
  outbox: Outbox<State, Command, Fact>,
): () => void {
  const wire = new Wire();
  let failures = 0;

  // Whatever the cause, a plain request finds it out; it also serves where sockets are blocked.
  function dropped(): void {
    wire.hangUp();
    outbox.catchUp();
    wire.after(retryDelay(failures++), connect);
  }

  function hear(data: string): void {
    const message: JudgeMessage<Command, Fact> = JSON.parse(data);
    wire.after(longestSilence, dropped);
    if (message.type !== "events") return;
    outbox.receive(message);
    if (failures > 0) outbox.wake();
    failures = 0;
  }

  function connect(): void {
    const url = new URL(`${path}/socket`, location.href.replace(/^http/, "ws"));
    url.search = `as=judge&after=${outbox.snapshot.localLog.events.length}`;
    wire.open(url, hear, dropped);
    wire.after(longestSilence, dropped);
  }

  connect();
  return () => wire.hangUp();
}
