import type { Edit, Step } from "../../../../services/engine/history/events.ts";
import type { Command } from "../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import type { ConsoleSession } from "../../../features/judge/console/session.ts";
import { requiredContext } from "../../../shared/ui/required-context.ts";

export type RecordedStep = Step<Command, Fact>;
export type Edits = readonly Edit<Command>[];

/** Each is a correction. */
export type Task =
  | { readonly name: "swap" | "general" }
  | { readonly name: "killer" | "death" | "insert"; readonly step: RecordedStep };

type ConsoleDialog =
  | { readonly name: "call" }
  | { readonly name: "death"; readonly step: RecordedStep }
  | { readonly name: "preview"; readonly edits: Edits };

export type Session = ConsoleSession<State, Command, Fact, Task, ConsoleDialog>;

export const [SessionContext, useSession] = requiredContext<Session>("the console");
