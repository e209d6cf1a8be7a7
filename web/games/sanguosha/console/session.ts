import { createContext, use } from "react";
import type { Edit, Step } from "../../../../services/engine/history/events.ts";
import type { Command } from "../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import type { ConsoleSession } from "../../../features/judge/console/session.ts";

export type RecordedStep = Step<Command, Fact>;
export type Edits = readonly Edit<Command>[];

/** Each is a correction. */
export type Task =
  | { readonly name: "swap" | "general" }
  | { readonly name: "killer" | "death" | "insert"; readonly step: RecordedStep };

export type ConsoleDialog =
  | { readonly name: "call" }
  | { readonly name: "death"; readonly step: RecordedStep }
  | { readonly name: "preview"; readonly edits: Edits };

export type Session = ConsoleSession<State, Command, Fact, Task, ConsoleDialog>;

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("This part belongs inside Sanguosha's console.");
  return session;
}
