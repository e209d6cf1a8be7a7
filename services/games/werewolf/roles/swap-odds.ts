import { living } from "../rules/seats.ts";
import { isSwappable } from "../rules/skills/effects.ts";
import { type SkillOdds, unnoticed } from "./odds.ts";

/** For any skill that swaps two numbers. */
export const swapOdds: SkillOdds = {
  ...unnoticed,
  leeway: () => ({ moves: (state, other) => (isSwappable(other) ? living(state) : []) }),
  drops: () => ({
    zh: "能换号的人在场的夜里，查验、刀、药和守护都可能落在任何人身上；不追踪用过哪些号码。",
    en: "While one who swaps numbers lives, a check, the knife, a potion or the guard may have landed on any seat. The numbers that are spent are not followed.",
  }),
};
