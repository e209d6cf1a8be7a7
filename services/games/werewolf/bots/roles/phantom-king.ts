import { living } from "../../rules/seats.ts";
import type { BotContext } from "../context.ts";
import { exposedMate, livingMates } from "../tactics/mates.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** For the day on which he is likeliest to be exiled, or before the last mate that he needs is gone. */
function shield(bot: BotContext): [] | null {
  if (bot.state.round === 1) return null;
  const isExposed = exposedMate(bot, living(bot.state)) === bot.seat;
  return isExposed || livingMates(bot).length < 2 ? [] : null;
}

export const phantomKing: RoleTactics = { role: "phantom-king", skills: { shield } };
