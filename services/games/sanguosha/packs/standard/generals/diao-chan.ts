import { generalAt, mayTarget } from "../../../rules/abilities.ts";
import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice, targetsAmong } from "../../../rules/choice.ts";
import { invokes } from "../../../rules/flows/asking.ts";
import { resolve } from "../../../rules/flows/use.ts";
import { discard, draw } from "../../../rules/flows/zones.ts";
import { cardsOf, othersOf } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const sowDiscord: Ability = {
  id: "sow-discord",
  name: { zh: "离间", en: "Sow Discord" },
  text: {
    zh: "出牌阶段限一次，你可以弃一张牌，令先选的男性角色对后选的男性角色使用【决斗】。",
    en: "Once in your Play phase, you may discard a card to make one man Duel another, who answers first.",
  },
  action: {
    once: true,
    // The first seat named uses the Duel, and the second is its target.
    choices(state, seat) {
      const men = othersOf(state, seat).filter(
        (other) => generalAt(state, other)?.gender === "male",
      );
      const cost = cardsAmong(cardsOf(state, seat));
      return men.flatMap((user) => {
        const foes = men.filter((man) => man !== user && mayTarget(state, "duel", man));
        return choice("sow-discord", cost, { ...targetsAmong(foes), fixed: [user] });
      });
    },
    *perform(play, { seat, cards, targets: [user = seat, ...targets] }) {
      yield* discard(play, seat, cards);
      const face = { name: "duel", via: "sow-discord", cards: [], colour: null } as const;
      yield* resolve(play, {
        user,
        face,
        targets,
        uncancellable: !play.state.options.discordCancellable,
      });
    },
  },
};

const eclipse: Ability = {
  id: "eclipse",
  name: { zh: "闭月", en: "Eclipse" },
  text: {
    zh: "结束阶段，你可以摸一张牌。",
    en: "In your End phase you may draw 1.",
  },
  *atEnd(play, seat) {
    if (yield* invokes(play, seat, "eclipse")) yield* draw(play, seat, 1);
  },
};

export const diaoChan: General = {
  id: "diao-chan",
  name: { zh: "貂蝉", en: "Diao Chan" },
  kingdom: "qun",
  gender: "female",
  hp: 3,
  skills: [sowDiscord, eclipse],
};
