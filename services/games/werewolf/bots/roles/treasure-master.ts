import type { Seat } from "../../../../engine/contract.ts";
import { lastUse } from "../../rules/skills/uses.ts";
import { isProminent } from "../claims-heard.ts";
import type { BotContext } from "../context.ts";
import { likelyPrey } from "../tactics/lone-wolf.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** The seat that he dreamt of last time dies of a second dream. */
function dream(bot: BotContext, seats: readonly Seat[]): Seat | null {
  const good = likelyPrey(bot, seats);
  const last = lastUse(bot.state, "dream")?.target;
  if (last !== undefined && good.includes(last)) return last;
  // A dream turns the knife, so he leaves the pack those that it wants.
  return bot.best(good, (seat) => (isProminent(bot.state, seat) ? 0 : 1));
}

export const treasureMaster: RoleTactics = {
  role: "treasure-master",
  skills: { dream },
  // A wolf card is spare, or else he is good. He checks, and shoots, as the card that he holds.
  twist: () => ({ wolves: -1, goodCards: 0.2, goodChecks: 0.8 }),
};
