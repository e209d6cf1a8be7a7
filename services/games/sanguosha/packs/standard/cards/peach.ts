import { abilitiesOf } from "../../../rules/abilities.ts";
import { noTargets } from "../../../rules/choice.ts";
import { heal } from "../../../rules/flows/damage.ts";
import { isWounded } from "../../../rules/seats.ts";
import type { CardRule } from "./card.ts";

export const peach: CardRule = {
  id: "peach",
  kind: "basic",
  name: { zh: "桃", en: "Peach" },
  text: {
    zh: "出牌阶段对受伤的自己使用，或对濒死的角色使用：回复 1 点体力。",
    en: "Heals 1: yourself, if wounded in your Play phase, or anyone who is dying.",
  },
  aims: (state, user) => (isWounded(state, user) ? [noTargets] : []),
  targetsOf: (_state, { user, targets }) => (targets.length > 0 ? targets : [user]),
  apply(play, { user, targets: [seat = user] }) {
    const bonuses = abilitiesOf(play.state, seat).map(
      (it) => it.peachBonus?.(play.state, seat, user) ?? 0,
    );
    heal(play, seat, user, "peach", 1 + Math.max(0, ...bonuses));
  },
};
