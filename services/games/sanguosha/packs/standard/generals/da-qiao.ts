import { mayTarget } from "../../../rules/abilities.ts";
import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice, targetsAmong } from "../../../rules/choice.ts";
import type { CardId } from "../../../rules/deck.ts";
import { inRange } from "../../../rules/distance.ts";
import { offerSkill } from "../../../rules/flows/asking.ts";
import { discard } from "../../../rules/flows/zones.ts";
import { playerAt, withoutEquipment } from "../../../rules/seats.ts";
import type { State } from "../../../rules/state.ts";
import type { General } from "./general.ts";

const beauty: Ability = {
  id: "beauty",
  name: { zh: "国色", en: "Beauty" },
  text: {
    zh: "你可以将一张方块牌当【乐不思蜀】使用。",
    en: "You may use a diamond as Indulging in Pleasure.",
  },
  conversions: [
    { into: "indulgence", alsoEquipment: true, takes: ({ suit }) => suit === "diamond" },
  ],
};

const redirect: Ability = {
  id: "redirect",
  name: { zh: "流离", en: "Redirect" },
  text: {
    zh: "你成为【杀】的目标时，可以弃一张牌，把它转给你攻击范围内的另一名角色（不能是使用者）。",
    en: "When a Slash targets you, you may discard a card to pass it to a player in your range, other than its user.",
  },
  *onTargeted(play, seat, { user }) {
    const { state } = play;
    const paying = (cards: readonly CardId[], after: State): ReturnType<typeof choice> => {
      const legal = inRange(after, seat).filter(
        (other) => other !== user && mayTarget(state, "slash", other),
      );
      return choice("redirect", cardsAmong(cards), targetsAmong(legal));
    };
    const player = playerAt(state, seat);
    const worn = player.equipment.flatMap((card) =>
      paying([card], withoutEquipment(state, seat, card)),
    );
    const chosen = yield* offerSkill(
      play,
      seat,
      "redirect",
      [...paying(player.hand, state), ...worn],
      user,
    );
    if (chosen) yield* discard(play, seat, chosen.cards);
    return chosen?.targets[0] ?? seat;
  },
};

export const daQiao: General = {
  id: "da-qiao",
  name: { zh: "大乔", en: "Da Qiao" },
  kingdom: "wu",
  gender: "female",
  hp: 3,
  skills: [beauty, redirect],
};
