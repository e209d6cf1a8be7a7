import { createContext, use } from "react";
import type { Edit, Submission } from "../../../../services/engine/history/events.ts";
import type { MatchRecord } from "../../../../services/engine/history/record.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import type { Names } from "../../../../services/matches/replies.ts";

export type ConsoleRecord = MatchRecord<State, Command, Fact>;
export type AnyCommand = Submission<Command>["command"];
export type OutOfTurnType = "claim" | "put-out" | "move-badge" | "call-result";
export type Edits = readonly Edit<Command>[];

/** Something that takes the place of the round's own question until it is done or given up. */
export type Task =
  | { readonly name: "aside"; readonly type: OutOfTurnType }
  | { readonly name: "swap-roles" }
  /** `edits` are those that the same correction already holds. */
  | { readonly name: "re-enter" | "insert"; readonly step: string; readonly edits: Edits };

export type ConsoleDialog =
  | { readonly name: "menu" | "steps" | "players" | "rules" | "particulars" | "screen" | "unsent" }
  | { readonly name: "step" | "note"; readonly step: string }
  | { readonly name: "preview"; readonly edits: Edits };

/** What every part of the console shares. */
export interface Session {
  /** With the unsent commands in it. */
  readonly record: ConsoleRecord;
  readonly texts: Texts;
  readonly names: Names;
  readonly hideRoles: boolean;
  readonly offline: boolean;
  /** False if the rules refuse it, which the console then says. */
  enter(command: AnyCommand, extra?: { note?: string; names?: Names }): boolean;
  start(task: Task | null): void;
  open(sheet: ConsoleDialog | null): void;
  setHideRoles(hide: boolean): void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("This part belongs inside the console.");
  return session;
}
