import type { Typed } from "../../../../../services/engine/contract.ts";
import type { Halt, Post } from "./post.ts";
import type { Shelf } from "./shelf.ts";

/**
 * Sends what a console left unsent, in order, with no need of the match's log or rules. Gives what
 * stood in the way, or null once the server has it all. Nothing that was refused is given up.
 */
export async function sendBacklog(
  shelf: Shelf,
  post: Post<Typed, Typed>,
): Promise<Halt | "unreachable" | null> {
  for (const entry of shelf.unsent()) {
    const delivery = await post.send(entry.submission);
    if (delivery === "unreachable") return delivery;
    if ("halt" in delivery) return delivery.halt;
    shelf.extendLog(delivery.arrival);
    shelf.drop(entry);
  }
  return null;
}
