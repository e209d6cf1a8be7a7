import type { Seat } from "../../../../engine/contract.ts";
import { useOn } from "../../rules/skills/uses.ts";
import type { BotContext } from "../context.ts";
import { likelyPrey } from "../tactics/lone-wolf.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** The mask saves a mate who dances. Otherwise it may make a trusted seat the odd one out. */
function mask(bot: BotContext, seats: readonly Seat[]): Seat | null {
  const asked = useOn(bot.state, "ask", bot.state.round);
  if (asked?.answer && seats.includes(asked.target)) return asked.target;
  const others = seats.filter((seat) => seat !== asked?.target);
  return bot.best(likelyPrey(bot, others), (seat) => -bot.publicBeliefs.suspicion(seat));
}

/** He asks about the seat that the table suspects most, which is the likeliest to be tested. */
function ask({ publicBeliefs }: BotContext, seats: readonly Seat[]): Seat | null {
  const { suspicion } = publicBeliefs;
  return seats.toSorted((one, other) => suspicion(other) - suspicion(one))[0] ?? null;
}

export const masquerader: RoleTactics = { role: "masquerader", skills: { ask, mask } };
