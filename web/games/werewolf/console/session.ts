import type { Seat } from "../../../../services/engine/contract.ts";
import type { Edit } from "../../../../services/engine/history/events.ts";
import type { Charge } from "../../../../services/engine/history/fouls.ts";
import type { MatchRecord } from "../../../../services/engine/history/record.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import type { ConsoleSession } from "../../../features/judge/console/session.ts";
import { requiredContext } from "../../../shared/ui/required-context.ts";

export type ConsoleRecord = MatchRecord<State, Command, Fact>;

export type OutOfTurnType = "claim" | "disqualify" | "put-out" | "move-badge" | "call-result";
export type Edits = readonly Edit<Command>[];

export type Task =
  | { readonly name: "out-of-turn"; readonly type: OutOfTurnType; readonly charge?: Charge }
  | { readonly name: "swap-roles" }
  | { readonly name: "overrule"; readonly step: string }
  | {
      readonly name: "re-enter" | "insert";
      readonly step: string;
      /** Those that the same correction already holds. */
      readonly edits: Edits;
      /** What is inserted, if not what the round was waiting for. */
      readonly type?: OutOfTurnType;
    };

type ConsoleDialog =
  | { readonly name: "steps" | "rules" }
  | { readonly name: "step" | "note"; readonly step: string }
  | { readonly name: "foul"; readonly seat: Seat | null; readonly held: boolean }
  | { readonly name: "preview"; readonly edits: Edits };

export type WholeSession = ConsoleSession<State, Command, Fact, Task, ConsoleDialog>;

/** What the questions share. A branch, which has no outbox, asks them too. */
export type Session = Pick<
  WholeSession,
  | "record"
  | "texts"
  | "names"
  | "hideRoles"
  | "offline"
  | "enter"
  | "start"
  | "open"
  | "setHideRoles"
>;

export const [SessionContext, useSession] = requiredContext<Session>("the console");
