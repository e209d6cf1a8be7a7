import type { Seat } from "../../../../engine/contract.ts";
import type { BotContext } from "../context.ts";
import type { RoleTactics } from "./role-tactics.ts";

function save(bot: BotContext, [knifed]: readonly Seat[]): Seat | null {
  if (knifed === undefined) return null;
  return bot.beliefs.suspicion(knifed) < 0.7 ? knifed : null;
}

/** She saves the first seat knifed, unless she takes it for a wolf. */
export const witch: RoleTactics = { role: "witch", skills: { antidote: save } };
