import type { Seat } from "../../../../engine/contract.ts";
import { isWolf } from "../../rules/seats.ts";
import { companyAt } from "../company.ts";
import type { BotContext } from "../context.ts";
import { prey } from "../tactics/mates.ts";
import { pack } from "../tactics/pack.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** Below this chance of its being a wolf, a good trader deals with the other. */
const trust = 0.35;

/** He wants one who deals with one who betrays: a good seat with a trusted mate, or with a suspect. */
function trade(bot: BotContext, seats: readonly Seat[]): Seat[] | null {
  const { suspicion } = bot.publicBeliefs;
  const good = prey(bot, seats);
  const victim = pack.enemy(bot, good);
  if (victim === null) return null;
  const mate = pack.friend(bot, seats);
  const others = good.filter((seat) => seat !== victim);
  const partner = mate !== null && suspicion(mate) < trust ? mate : bot.best(others, suspicion);
  return partner === null ? null : [victim, partner];
}

/** One who deals dies if the other betrays, so it deals only with one of its own side. */
function deal(bot: BotContext): [] | null {
  const { state, seat, beliefs } = bot;
  const isFriend = companyAt(state, "warden").every((other) => {
    if (bot.spared.includes(other)) return true;
    return isWolf(state, seat) ? isWolf(state, other) : beliefs.suspicion(other) < trust;
  });
  return isFriend ? [] : null;
}

export const warden: RoleTactics = { role: "warden", skills: { trade }, lends: { deal } };
