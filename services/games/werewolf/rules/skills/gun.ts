import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { Role } from "../../roles/role.ts";
import type { Cause } from "../state.ts";

/** The deaths that allow no shot. */
const silenced: Partial<Record<Cause, Refusal>> = {
  poison: refusal("poisoned-hunter", "A poisoned seat does not shoot.", "被毒出局，不能开枪。"),
  explode: refusal("no-death-skill", "A wolf who explodes does not shoot.", "自爆出局，不能开枪。"),
  duel: refusal(
    "no-death-skill",
    "A seat that falls in a duel does not shoot.",
    "决斗出局，不能开枪。",
  ),
  charm: refusal(
    "no-death-skill",
    "A seat that dies charmed does not shoot.",
    "殉情出局，不能开枪。",
  ),
  dream: refusal(
    "no-death-skill",
    "A seat that dies dreaming does not shoot.",
    "梦游出局，不能开枪。",
  ),
};

export const gun: NonNullable<Role["shot"]> = {
  forbids: (_state, cause) => silenced[cause] ?? null,
};
