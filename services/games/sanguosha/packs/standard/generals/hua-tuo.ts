import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice, targetsAmong } from "../../../rules/choice.ts";
import { heal } from "../../../rules/flows/damage.ts";
import { discard } from "../../../rules/flows/zones.ts";
import { actionOrder, handOf, isWounded } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const medicine: Ability = {
  id: "medicine",
  name: { zh: "青囊", en: "Medicine" },
  text: {
    zh: "出牌阶段限一次，你可以弃一张手牌，令一名受伤的角色回复 1 点体力。",
    en: "Once in your Play phase, you may discard a hand card to heal any wounded player by 1.",
  },
  action: {
    once: true,
    choices(state, seat) {
      const wounded = actionOrder(state).filter((other) => isWounded(state, other));
      return choice("medicine", cardsAmong(handOf(state, seat)), targetsAmong(wounded));
    },
    *perform(play, { seat, cards, targets }) {
      yield* discard(play, seat, cards);
      for (const target of targets) heal(play, target, seat, "medicine");
    },
  },
};

const firstAid: Ability = {
  id: "first-aid",
  name: { zh: "急救", en: "First Aid" },
  text: {
    zh: "你的回合外，你可以将一张红色牌当【桃】使用。",
    en: "Outside your own turn, you may use a red card as a Peach.",
  },
  conversions: [
    {
      into: "peach",
      alsoEquipment: true,
      takes: ({ colour }, { turn }, seat) => colour === "red" && turn !== seat,
    },
  ],
};

export const huaTuo: General = {
  id: "hua-tuo",
  name: { zh: "华佗", en: "Hua Tuo" },
  kingdom: "qun",
  gender: "male",
  hp: 3,
  skills: [medicine, firstAid],
};
