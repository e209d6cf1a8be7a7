import type { Me } from "../../../../services/clubs/replies.ts";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { Submission } from "../../../../services/engine/history/events.ts";
import type { CommandReply, MatchReply } from "../../../../services/matches/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { asApiError } from "../../../shared/api/error.ts";
import { randomUuid } from "../../../shared/api/uuid.ts";
import type { LogUpdate } from "./local-log.ts";

/** Why sending has stopped until the judge decides what to do. */
export type Halt =
  | { readonly why: "taken-over" | "signed-out" }
  | { readonly why: "refused"; readonly message: string };

/** `unreachable` means that the same request may yet succeed, or has already. */
type Delivery<Command = Typed, Fact = Typed> =
  { readonly update: LogUpdate<Command, Fact> } | { readonly halt: Halt } | "unreachable";

/** The way to the server. It never throws. */
export interface Transport<Command, Fact> {
  send(submission: Submission<Command>): Promise<Delivery<Command, Fact>>;
  /** The log, less its first `after` events. */
  read(after: number): Promise<Delivery<Command, Fact>>;
}

/** Milliseconds before the next try: soon at first, and never long, as a table is waiting. */
export function retryDelay(failures: number): number {
  return Math.min(250 * 2 ** failures, 4_000);
}

/** Short, since a resend is harmless and the later commands wait behind this one. */
const timeout = 8_000;

/** A private club is "not found" to someone signed out, so the status alone does not tell. */
async function lostRights(): Promise<Delivery<never, never>> {
  try {
    const { account } = await api<Me>("/api/me", { timeout });
    return { halt: { why: account ? "taken-over" : "signed-out" } };
  } catch {
    return "unreachable";
  }
}

/** `path` is the match's own, under `/api`. */
export function httpTransport<Command, Fact>(path: string): Transport<Command, Fact> {
  async function read(after: number): Promise<Delivery<Command, Fact>> {
    try {
      const reply = await api<MatchReply<Command, Fact>>(`${path}?after=${after}`, { timeout });
      return reply.view === "full" && reply.may.judge ? { update: reply } : lostRights();
    } catch (thrown) {
      return [401, 403, 404].includes(asApiError(thrown).status) ? lostRights() : "unreachable";
    }
  }

  return {
    read,
    async send(body) {
      try {
        const request = { method: "POST", body, timeout } as const;
        const reply = await api<CommandReply<Command, Fact>>(`${path}/commands`, request);
        const { sequence, event, texts } = reply;
        return { update: { after: sequence - 1, events: [event], texts } };
      } catch (thrown) {
        const { passing, status, code, message } = asApiError(thrown);
        // A proxy's own page says nothing of the command.
        if (passing || code === "unexpected") return "unreachable";
        if ([401, 403, 404].includes(status)) {
          const standing = await read(0);
          if (standing === "unreachable" || "halt" in standing) return standing;
        }
        return { halt: { why: "refused", message } };
      }
    },
  };
}

/** For a page with no outbox: one try, which throws if it fails. */
export async function postCommand(path: string, command: Typed): Promise<void> {
  await api(`${path}/commands`, { method: "POST", body: { id: randomUuid(), command } });
}
