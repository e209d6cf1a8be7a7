import type { Seat } from "../../../../engine/contract.ts";
import { living } from "../../rules/seats.ts";
import { hasSkillOfKind } from "../by-aim.ts";
import { isProminent, plannedCheck } from "../claims-heard.ts";
import type { BotContext } from "../context.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** The seat that the pack most wants: the seer, or else one that has shown itself and looks good. */
function sheltered(bot: BotContext, seats: readonly Seat[]): Seat | null {
  const { state, beliefs } = bot;
  if (beliefs.seer !== null && seats.includes(beliefs.seer)) return beliefs.seer;
  const exposed = seats.filter((seat) => isProminent(state, seat) && beliefs.suspicion(seat) < 0.3);
  return exposed.includes(bot.seat) ? bot.seat : bot.trusted(exposed);
}

/** He turns the knife on a suspect, but on none whom the seer is to check or a poison to strike. */
function swap(bot: BotContext, seats: readonly Seat[]): Seat[] | null {
  const { state, beliefs } = bot;
  const ward = sheltered(bot, seats);
  if (ward === null) return null;
  const planned =
    beliefs.seer === null ? undefined : plannedCheck(state, beliefs.seer, state.round);
  const poisoned = hasSkillOfKind(state, "poison") ? bot.suspect(living(state), 0.6) : null;
  const others = bot.unspared(seats).filter((seat) => ![ward, planned, poisoned].includes(seat));
  const decoy = bot.suspect(others, 0.25);
  return decoy === null ? null : [ward, decoy];
}

export const magician: RoleTactics = { role: "magician", skills: { swap } };
