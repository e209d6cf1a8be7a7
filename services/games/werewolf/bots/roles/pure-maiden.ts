import type { Seat } from "../../../../engine/contract.ts";
import type { BotContext } from "../context.ts";
import { checker } from "../tactics/checker.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** From night 2 her gaze kills a wolf, so one that she is all but sure of comes before her plan. */
function gaze(bot: BotContext, seats: readonly Seat[]): Seat | null {
  return bot.suspect(bot.unspared(seats), 0.8) ?? checker.unknown(bot, seats);
}

export const pureMaiden: RoleTactics = { role: "pure-maiden", skills: { gaze } };
