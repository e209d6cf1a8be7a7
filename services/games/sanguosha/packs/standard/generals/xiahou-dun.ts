import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice } from "../../../rules/choice.ts";
import { invokes, offer } from "../../../rules/flows/asking.ts";
import { damage, harmBySkill } from "../../../rules/flows/damage.ts";
import { judge } from "../../../rules/flows/judgement.ts";
import { discard } from "../../../rules/flows/zones.ts";
import { handOf, isAlive } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const unyielding: Ability = {
  id: "unyielding",
  name: { zh: "刚烈", en: "Unyielding" },
  text: {
    zh: "你受到伤害后，可以判定：不为红桃，则伤害来源须弃两张手牌，或受到你造成的 1 点伤害。",
    en: "After taking damage, you may judge. Unless it is a heart, the source discards two hand cards or takes 1 damage.",
  },
  *onDamaged(play, seat, { source }) {
    if (!(yield* invokes(play, seat, "unyielding", source))) return;
    const { suit } = yield* judge(play, seat, "unyielding");
    if (suit === "heart" || !isAlive(play.state, source)) return;
    const choices = choice("discard", cardsAmong(handOf(play.state, source), 2));
    const question = { about: "settle", cause: "unyielding", other: seat } as const;
    const chosen = choices.length > 0 ? yield* offer(source, question, () => choices) : null;
    if (chosen) yield* discard(play, source, chosen.cards);
    else yield* damage(play, harmBySkill("unyielding", seat, source));
  },
};

export const xiahouDun: General = {
  id: "xiahou-dun",
  name: { zh: "夏侯惇", en: "Xiahou Dun" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [unyielding],
};
