import type { Seat } from "../../../../services/engine/contract.ts";
import type { Command } from "../../../../services/games/sanguosha/rules/commands.ts";
import { requiredContext } from "../../../shared/ui/required-context.ts";

/** Who sits at the card table, and where their answers go: to a room, or into a branch. */
export interface Responder {
  /** A new one for each question. */
  readonly question: string;
  readonly seat: Seat | null;
  /** Answers on others' behalf. */
  readonly judge: boolean;
  readonly seesAll: boolean;
  answer(seat: Seat, command: Command): void;
}

export const [ResponderContext, useResponder] = requiredContext<Responder>("a card table");
