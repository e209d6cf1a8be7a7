import { noTargets } from "../../../rules/choice.ts";
import { reaches } from "../../../rules/flows/use.ts";
import { draw } from "../../../rules/flows/zones.ts";
import type { CardRule } from "./card.ts";

export const somethingFromNothing: CardRule = {
  id: "something-from-nothing",
  kind: "trick",
  name: { zh: "无中生有", en: "Something from Nothing" },
  text: {
    zh: "摸两张牌。",
    en: "Draw 2 cards.",
  },
  aims: () => [noTargets],
  targetsOf: (_state, { user }) => [user],
  *effect(play, use) {
    if (yield* reaches(play, use, use.user)) yield* draw(play, use.user, 2);
  },
};
