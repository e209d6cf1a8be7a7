import { living } from "../../rules/seats.ts";
import { facesExile } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** He waits for a suspect, but not past day 2, since the knife may find him first. */
function investigate(bot: BotContext): [] | null {
  const hasSuspect = bot.suspect(bot.unspared(living(bot.state)), 0.55) !== null;
  return hasSuspect || bot.state.round > 1 || facesExile(bot) ? [] : null;
}

export const detective: RoleTactics = { role: "detective", skills: { investigate } };
