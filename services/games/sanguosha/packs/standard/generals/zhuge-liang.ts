import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice } from "../../../rules/choice.ts";
import { insist, invokes, offer } from "../../../rules/flows/asking.ts";
import { topCards } from "../../../rules/flows/zones.ts";
import { actionOrder, handOf } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const stargaze: Ability = {
  id: "stargaze",
  name: { zh: "观星", en: "Stargaze" },
  text: {
    zh: "准备阶段，你可以观看牌堆顶的 X 张牌（X 为存活人数，至多 5），以任意顺序放回牌堆顶或牌堆底。",
    en: "In your Start phase you may look at a top card for each living player, at most 5, and put each back on the top or the bottom.",
  },
  *atStart(play, seat) {
    if (!(yield* invokes(play, seat, "stargaze"))) return;
    const seen = yield* topCards(play, Math.min(5, actionOrder(play.state).length));
    const question = { about: "settle", cause: "stargaze", other: null } as const;
    // Cards are named in the order in which they are to be drawn. Declining leaves all as they lie.
    const kept = yield* offer(seat, question, () =>
      choice("top", cardsAmong(seen, 0, seen.length)),
    );
    const top = kept?.cards ?? seen;
    const rest = seen.filter((card) => !top.includes(card));
    const under = choice("bottom", cardsAmong(rest, rest.length));
    const bottom = rest.length > 1 ? (yield* insist(seat, question, under)).cards : rest;
    play.add({ type: "restacked", seat, top, bottom });
  },
};

const emptyFort: Ability = {
  id: "empty-fort",
  name: { zh: "空城", en: "Empty Fort" },
  text: {
    zh: "锁定技。你没有手牌时，不能成为【杀】或【决斗】的目标。",
    en: "While you have no hand cards, you cannot be the target of a Slash or a Duel.",
  },
  bars: (name, state, seat) =>
    (name === "slash" || name === "duel") && handOf(state, seat).length === 0,
};

export const zhugeLiang: General = {
  id: "zhuge-liang",
  name: { zh: "诸葛亮", en: "Zhuge Liang" },
  kingdom: "shu",
  gender: "male",
  hp: 3,
  skills: [stargaze, emptyFort],
};
