import type { Seat } from "../../../../engine/contract.ts";
import { targetOn } from "../../rules/seats.ts";
import type { BotContext } from "../context.ts";
import { god } from "./god.ts";
import { type Tactics, useSkill } from "./tactics.ts";

function sleeper(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { state, beliefs } = bot;
  const last = targetOn(state, "dream", state.round - 1);
  if (last !== null && targets.includes(last) && beliefs.suspicion(last) >= 0.6) return last;
  const fresh = targets.filter((seat) => seat !== last);
  if (beliefs.seer !== null && fresh.includes(beliefs.seer)) return beliefs.seer;
  return bot.suspect(fresh) ?? targets[0] ?? null;
}

/** He shelters the seer, and otherwise picks a suspect: twice running, if he is fairly sure. */
export const dreamer: Tactics = { ...god, night: (bot) => useSkill(bot, "dream", sleeper) };
