import type { Ability } from "../../../rules/ability.ts";
import { invokes } from "../../../rules/flows/asking.ts";
import { draw } from "../../../rules/flows/zones.ts";
import { ruleOf } from "../cards/index.ts";
import type { General } from "./general.ts";

const wisdom: Ability = {
  id: "wisdom",
  name: { zh: "集智", en: "Wisdom" },
  text: {
    zh: "你使用普通锦囊时，可以摸一张牌。",
    en: "When you use a trick that is not a delayed one, you may draw 1.",
  },
  *onUse(play, seat, { name }) {
    if (ruleOf(name).kind === "trick" && (yield* invokes(play, seat, "wisdom")))
      yield* draw(play, seat, 1);
  },
};

const genius: Ability = {
  id: "genius",
  name: { zh: "奇才", en: "Genius" },
  text: {
    zh: "锁定技。你使用锦囊没有距离限制。",
    en: "Your tricks have no limit of distance.",
  },
  tricksReachAll: true,
};

export const huangYueying: General = {
  id: "huang-yueying",
  name: { zh: "黄月英", en: "Huang Yueying" },
  kingdom: "shu",
  gender: "female",
  hp: 3,
  skills: [wisdom, genius],
};
