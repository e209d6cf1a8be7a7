import type { Typed } from "../../../../services/engine/contract.ts";
import type { OutboxStore } from "./store.ts";
import type { Halt, Transport } from "./transport.ts";

/**
 * Sends what a console left unsent, in order, with no need of the match's log or rules. Gives what
 * stood in the way, or null once the server has it all. Nothing that was refused is given up.
 */
export async function sendBacklog(
  store: OutboxStore,
  transport: Transport<Typed, Typed>,
): Promise<Halt | "unreachable" | null> {
  for (const entry of store.unsent()) {
    const delivery = await transport.send(entry.submission);
    if (delivery === "unreachable") return delivery;
    if ("halt" in delivery) return delivery.halt;
    store.extendLog(delivery.update);
    store.drop(entry);
  }
  return null;
}
