import { invokes } from "../../../rules/flows/asking.ts";
import { discard, pickCard } from "../../../rules/flows/zones.ts";
import { cardsOf } from "../../../rules/seats.ts";
import { equipment } from "./equipment.ts";

export const iceSword = equipment("weapon", {
  id: "ice-sword",
  name: { zh: "寒冰剑", en: "Ice Sword" },
  text: {
    zh: "你的【杀】将造成伤害时，你可以防止此伤害，改为依次弃置目标的两张牌。",
    en: "When your Slash would deal damage, you may instead discard two of the target's cards, one after the other.",
  },
  range: 2,
  *onDealing(play, seat, harm) {
    const hasCard = (): boolean => cardsOf(play.state, harm.victim).length > 0;
    if (
      harm.cause !== "slash" ||
      !hasCard() ||
      !(yield* invokes(play, seat, "ice-sword", harm.victim))
    )
      return;
    harm.amount = 0;
    for (let taken = 0; taken < 2 && hasCard(); taken++) {
      yield* discard(play, harm.victim, yield* pickCard(play, seat, harm.victim, "ice-sword"));
    }
  },
});
