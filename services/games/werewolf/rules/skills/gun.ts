import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { Role } from "../../roles/role.ts";
import type { Cause } from "../state.ts";

function noSkill(en: string, zh: string): Refusal {
  return refusal("no-death-skill", en, zh);
}

const reasons: Partial<Record<Cause, Refusal>> = {
  poison: refusal("poisoned-hunter", "A poisoned seat does not shoot.", "被毒出局，不能开枪。"),
  explode: noSkill("A wolf who explodes does not shoot.", "自爆出局，不能开枪。"),
  duel: noSkill("A seat that falls in a duel does not shoot.", "决斗出局，不能开枪。"),
  charm: noSkill("A seat that dies charmed does not shoot.", "殉情出局，不能开枪。"),
  dream: noSkill("A seat that dies dreaming does not shoot.", "梦游出局，不能开枪。"),
};

const otherCause = noSkill(
  "Only the knife, an exile, a shot, being taken or a ruling allows a shot.",
  "只有被刀、被放逐、被枪杀、被带走或裁定出局才能开枪。",
);

const notKnifeOrExile = noSkill(
  "By this match's rules, only the knife or an exile allows a shot.",
  "按本局规则，只有被刀或被放逐才能开枪。",
);

export const gun: NonNullable<Role["shot"]> = {
  forbids({ rules }, cause) {
    if (cause === "knife" || cause === "exile" || cause === "hidden") return null;
    if (cause !== "shot" && cause !== "taken" && cause !== "ruling")
      return reasons[cause] ?? otherCause;
    return rules.shotAfter === "knife-or-exile" ? notKnifeOrExile : null;
  },
};
