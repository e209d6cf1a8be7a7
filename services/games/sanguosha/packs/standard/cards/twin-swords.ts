import { generalAt } from "../../../rules/abilities.ts";
import { cardsAmong, choice } from "../../../rules/choice.ts";
import { invokes, offer } from "../../../rules/flows/asking.ts";
import { discard, draw } from "../../../rules/flows/zones.ts";
import { handOf } from "../../../rules/seats.ts";
import { equipment } from "./equipment.ts";

export const twinSwords = equipment("weapon", {
  id: "twin-swords",
  name: { zh: "雌雄双股剑", en: "Twin Swords" },
  text: {
    zh: "你的【杀】指定异性为目标后，你可以令其选择：弃一张手牌，或让你摸一张牌。",
    en: "When you Slash a player of the other gender, you may make them discard a hand card or let you draw 1.",
  },
  range: 2,
  *onAiming(play, seat, { target }) {
    if (generalAt(play.state, seat)?.gender === generalAt(play.state, target)?.gender) return;
    if (!(yield* invokes(play, seat, "twin-swords", target))) return;
    const choices = choice("discard", cardsAmong(handOf(play.state, target)));
    const question = { about: "settle", cause: "twin-swords", other: seat } as const;
    const chosen = choices.length > 0 ? yield* offer(target, question, () => choices) : null;
    if (chosen) yield* discard(play, target, chosen.cards);
    else yield* draw(play, seat, 1);
  },
});
