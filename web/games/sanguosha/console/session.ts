import { createContext, use } from "react";
import type { Edit, Step } from "../../../../services/engine/history/events.ts";
import type { Command } from "../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import type { Judging } from "../../../features/judge/console/use-judging.ts";

export type RecordedStep = Step<Command, Fact>;
export type Edits = readonly Edit<Command>[];

/** A correction that takes the place of the match's own question until it is done or given up. */
export type Task =
  | { readonly name: "swap" | "general" }
  | { readonly name: "killer" | "death" | "insert"; readonly step: RecordedStep };

export type ConsoleDialog =
  | { readonly name: "menu" | "call" | "players" | "particulars" | "screen" | "unsent" }
  | { readonly name: "death"; readonly step: RecordedStep }
  | { readonly name: "preview"; readonly edits: Edits };

export interface Session extends Judging<State, Command, Fact> {
  start(task: Task | null): void;
  open(sheet: ConsoleDialog | null): void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("This part belongs inside Sanguosha's console.");
  return session;
}
