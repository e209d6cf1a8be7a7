import type { Seat } from "../../../../engine/contract.ts";
import { usesOf } from "../../rules/skills/uses.ts";
import { seerCard } from "../claims-heard.ts";
import type { BotContext } from "../context.ts";
import { notKnifed, realSeers } from "../tactics/mates.ts";
import { pack } from "../tactics/pack.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** The seer of his board dies if he sees her. Until he has found her, he looks at new cards. */
function scry(bot: BotContext, seats: readonly Seat[]): Seat | null {
  const { state } = bot;
  const seen = usesOf(state, "scry");
  const found = seen.find(({ target, role }) => role === seerCard(state) && seats.includes(target));
  const unseen = seats.filter((seat) => !seen.some(({ target }) => target === seat));
  const fresh = notKnifed(bot, unseen);
  return found?.target ?? realSeers(bot, unseen)[0] ?? pack.enemy(bot, fresh);
}

export const wolfWitch: RoleTactics = { role: "wolf-witch", skills: { scry } };
