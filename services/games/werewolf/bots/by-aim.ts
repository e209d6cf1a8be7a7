import type { Seat } from "../../../engine/contract.ts";
import { roleOf } from "../roles/index.ts";
import type { RoleId } from "../roles/role.ts";
import type { SkillKind } from "../roles/skill.ts";
import { rolesOnBoard } from "../rules/abilities.ts";
import { cardOf, living } from "../rules/seats.ts";
import { daySkillOf, skillOf, skillsOf } from "../rules/skills/index.ts";
import { lastNamed } from "../rules/skills/uses.ts";
import type { State } from "../rules/state.ts";
import type { BotContext } from "./context.ts";
import { countOf, type Named, namedByLot, type Offer } from "./offers.ts";
import type { SeatPicker, Tactics } from "./tactics/tactics.ts";

// How a skill is used by a bot that has no tactics for it, from what the skill declares.

const deadlyKinds: readonly SkillKind[] = ["knife", "poison", "kill"];

export function hasSkillOfKind(state: State, kind: SkillKind): boolean {
  return rolesOnBoard(state).some((role) => skillsOf(role).some((skill) => skill.kind === kind));
}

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

/** A blow still to be struck is worth most, then any other skill, then just checking as good. */
function worthOf(bot: BotContext, id: RoleId): number {
  const { state, seat } = bot;
  const card = cardOf(state, id);
  if (!card) return 0;
  const role = roleOf(card);
  if (card.group === "wolf") return 0;
  const usable = skillsOf(role).filter(
    (skill) =>
      !skill.forbids || living(state).some((target) => !skill.forbids?.(state, seat, target)),
  );
  if (usable.some(({ kind }) => deadlyKinds.includes(kind))) return 3;
  return usable.length > 0 || (card.group === "god" && skillsOf(role).length === 0) ? 2 : 1;
}

function pickerFor(bot: BotContext, tactics: Tactics, offer: Offer): SeatPicker | null {
  if (offer.type === "declare") return daySkillOf(offer.skill).aim && tactics.enemy;
  const { id, aim, kind, strikes } = skillOf(offer.skill, bot.state.board);
  if (aim === "anyone") return null;
  if (aim === "enemy" && deadlyKinds.includes(kind)) return tactics.strike;
  if (aim !== "friend" || !strikes) return tactics[aim];
  // A shelter that can kill does so when it is repeated.
  const last = lastNamed(bot.state, id);
  return (_, seats) => {
    const fresh = seats.filter((seat) => !last.includes(seat));
    return tactics.friend(bot, fresh) ?? tactics.enemy(bot, seats);
  };
}

/** Null if it finds too few seats to name. */
export function namedByAim(bot: BotContext, tactics: Tactics, offer: Offer): Named | null {
  if (offer.type === "act" && offer.cards) {
    return offer.cards.toSorted((one, other) => worthOf(bot, other) - worthOf(bot, one))[0] ?? null;
  }
  const pick = pickerFor(bot, tactics, offer);
  const { least, most } = countOf(offer);
  if (!pick || most === 0) return namedByLot(offer, bot.dice);
  const seats = pickSeveral(bot, offer.targets ?? [], most, pick);
  return seats.length >= least ? seats : null;
}
