import type { Ability } from "../../../rules/ability.ts";
import { invokes } from "../../../rules/flows/asking.ts";
import { handAt, moveCards, stillOnTable, table } from "../../../rules/flows/zones.ts";
import type { General } from "./general.ts";
import { kingdomSupply } from "./kingdom-supply.ts";

const villain: Ability = {
  id: "villain",
  name: { zh: "奸雄", en: "Villain" },
  text: {
    zh: "你受到伤害后，可以获得造成伤害的牌。",
    en: "After taking damage, you may gain the card that dealt it.",
  },
  *onDamaged(play, seat, harm) {
    const cards = stillOnTable(play, harm.cards);
    if (cards.length > 0 && (yield* invokes(play, seat, "villain")))
      moveCards(play, cards, table, handAt(seat), "gain");
  },
};

const escort: Ability = {
  id: "escort",
  name: { zh: "护驾", en: "Escort" },
  text: {
    zh: "主公技。你需要使用或打出【闪】时，可以请其他魏势力角色替你打出。",
    en: "Lord skill. When you are asked for a Dodge, you may ask the other Wei players to play it.",
  },
  lord: true,
  supply: kingdomSupply("escort", "wei", "dodge"),
};

export const caoCao: General = {
  id: "cao-cao",
  name: { zh: "曹操", en: "Cao Cao" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [villain, escort],
};
