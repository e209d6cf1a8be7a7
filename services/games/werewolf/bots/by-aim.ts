import type { Seat } from "../../../engine/contract.ts";
import type { Skill } from "../roles/skill.ts";
import { daySkillOf, skillOf } from "../rules/skills/index.ts";
import type { BotContext } from "./context.ts";
import { countOf, type Named, namedByLot, type Offer } from "./offers.ts";
import type { SeatPicker, Tactics } from "./tactics/tactics.ts";

// How a skill is used by a bot that has no tactics for it, from what the skill declares.

/** The seat whose check would tell the most. */
export function mostInDoubt(bot: BotContext, seats: readonly Seat[]): Seat | null {
  return bot.best(seats, (seat) => -Math.abs(bot.beliefs.suspicion(seat) - 0.5));
}

/** Up to `count` seats, each the best of those that are left. */
export function pickSeveral(
  bot: BotContext,
  seats: readonly Seat[],
  count: number,
  pick: SeatPicker,
): Seat[] {
  const first = count > 0 && seats.length > 0 ? pick(bot, seats) : null;
  if (first === null) return [];
  const rest = seats.filter((seat) => seat !== first);
  return [first, ...pickSeveral(bot, rest, count - 1, pick)];
}

function pickerFor(aim: Skill["aim"], tactics: Tactics): SeatPicker | null {
  if (aim === "anyone") return null;
  return aim === "unknown" ? mostInDoubt : tactics[aim];
}

/** Null if it finds too few seats to name. */
export function namedByAim(bot: BotContext, tactics: Tactics, offer: Offer): Named | null {
  const { board } = bot.state;
  const { aim } = offer.type === "act" ? skillOf(offer.skill, board) : daySkillOf(offer.skill);
  const pick = aim && pickerFor(aim, tactics);
  const { least, most } = countOf(offer);
  if (!pick || most === 0) return namedByLot(offer, bot.dice);
  const seats = pickSeveral(bot, offer.targets ?? [], most, pick);
  return seats.length >= least ? seats : null;
}
