import type { Seat } from "../../../engine/contract.ts";
import { type Dice, drawOne, shuffle } from "../../../engine/dice.ts";
import type { RoleId } from "../roles/role.ts";
import type { SeatCount } from "../roles/skill.ts";
import type { Command } from "../rules/commands.ts";
import type { Prompt, PromptOf } from "../rules/prompts.ts";
import { inOrder } from "../rules/seats.ts";
import { exactly } from "../rules/skills/limits.ts";

/** A skill that may be used now, by night or by day. */
export type Offer = PromptOf<"act" | "declare">;

/** What a use of a skill names: a seat, several seats or none, or a card. */
export type Named = Seat | readonly Seat[] | RoleId;

export function offersIn(prompts: readonly Prompt[]): Offer[] {
  return prompts.filter((prompt) => prompt.type === "act" || prompt.type === "declare");
}

export function countOf(offer: Offer): SeatCount {
  if (offer.type === "act") return offer.count ?? exactly(1);
  return exactly(offer.targets ? 1 : 0);
}

export function commandFor(offer: Offer, named: Named): Command {
  const { skill } = offer;
  if (typeof named === "string") return { type: "act", skill, card: named };
  const seats = typeof named === "number" ? [named] : inOrder(named);
  const [target] = seats;
  const one = target === undefined ? {} : { target };
  if (offer.type === "declare") return { type: "declare", skill, seat: offer.seat, ...one };
  return { type: "act", skill, ...(seats.length > 1 ? { targets: seats } : one) };
}

/** Any legal choice, with as many seats as may be named. */
export function namedByLot(offer: Offer, dice: Dice): Named {
  const { targets = [] } = offer;
  if (offer.type === "act" && offer.cards) return drawOne(offer.cards, dice) ?? [];
  const { most } = countOf(offer);
  return most === 1 ? (drawOne(targets, dice) ?? []) : shuffle(targets, dice).slice(0, most);
}
