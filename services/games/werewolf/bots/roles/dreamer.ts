import type { Seat } from "../../../../engine/contract.ts";
import { targetOn } from "../../rules/skills/uses.ts";
import type { BotContext } from "../context.ts";
import type { RoleTactics } from "./role-tactics.ts";

function sleeper(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { state, beliefs } = bot;
  const last = targetOn(state, "dream", state.round - 1);
  const mayKill = last !== null && bot.unspared(targets).includes(last);
  if (mayKill && beliefs.suspicion(last) >= 0.6) return last;
  const fresh = targets.filter((seat) => seat !== last);
  if (beliefs.seer !== null && fresh.includes(beliefs.seer)) return beliefs.seer;
  return bot.suspect(fresh) ?? targets[0] ?? null;
}

/** He shelters the seer, and otherwise picks a suspect: twice running, if he is fairly sure. */
export const dreamer: RoleTactics = { role: "dreamer", skills: { dream: sleeper } };
