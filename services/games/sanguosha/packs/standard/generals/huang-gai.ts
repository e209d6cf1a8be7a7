import type { Ability } from "../../../rules/ability.ts";
import { choice } from "../../../rules/choice.ts";
import { loseHp } from "../../../rules/flows/damage.ts";
import { draw } from "../../../rules/flows/zones.ts";
import type { General } from "./general.ts";

const selfInjury: Ability = {
  id: "self-injury",
  name: { zh: "苦肉", en: "Self-Injury" },
  text: {
    zh: "出牌阶段，你可以失去 1 点体力，再摸两张牌。",
    en: "In your Play phase you may lose 1 HP and then draw 2, as often as you like.",
  },
  action: {
    choices: () => choice("self-injury"),
    *perform(play, { seat }) {
      yield* loseHp(play, seat);
      yield* draw(play, seat, 2);
    },
  },
};

export const huangGai: General = {
  id: "huang-gai",
  name: { zh: "黄盖", en: "Huang Gai" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [selfInjury],
};
