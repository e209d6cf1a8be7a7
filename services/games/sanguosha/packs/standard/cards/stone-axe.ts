import { cardsAmong, choice } from "../../../rules/choice.ts";
import { cardOf } from "../../../rules/deck.ts";
import { offerSkill } from "../../../rules/flows/asking.ts";
import { discard } from "../../../rules/flows/zones.ts";
import { cardsOf } from "../../../rules/seats.ts";
import { equipment } from "./equipment.ts";

export const stoneAxe = equipment("weapon", {
  id: "stone-axe",
  name: { zh: "贯石斧", en: "Stone Axe" },
  text: {
    zh: "你的【杀】被闪避后，你可以弃两张牌，令它依然造成伤害。",
    en: "When your Slash is dodged, you may discard two cards so that it deals its damage anyway.",
  },
  range: 3,
  *onDodged(play, seat, target) {
    const cost = cardsOf(play.state, seat).filter((card) => cardOf(card).name !== "stone-axe");
    const chosen = yield* offerSkill(
      play,
      seat,
      "stone-axe",
      choice("stone-axe", cardsAmong(cost, 2)),
      target,
    );
    if (chosen) yield* discard(play, seat, chosen.cards);
    return chosen !== null;
  },
});
