import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice } from "../../../rules/choice.ts";
import { invokes, offerSkill } from "../../../rules/flows/asking.ts";
import { clearTable, handAt, lose, pickCard, table } from "../../../rules/flows/zones.ts";
import { cardsOf, handOf, isAlive } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const payback: Ability = {
  id: "payback",
  name: { zh: "反馈", en: "Payback" },
  text: {
    zh: "你受到伤害后，可以获得伤害来源的一张牌。",
    en: "After taking damage, you may take one of its source's cards.",
  },
  *onDamaged(play, seat, { source }) {
    if (!isAlive(play.state, source) || cardsOf(play.state, source).length === 0) return;
    if (!(yield* invokes(play, seat, "payback", source))) return;
    yield* lose(play, source, yield* pickCard(play, seat, source, "payback"), handAt(seat), "take");
  },
};

const meddle: Ability = {
  id: "meddle",
  name: { zh: "鬼才", en: "Meddle" },
  text: {
    zh: "任何角色的判定牌生效前，你可以打出一张手牌代替它。",
    en: "In anyone's judgement, you may replace the card with one from your hand.",
  },
  *onJudging(play, seat, card, judged) {
    const choices = choice("meddle", cardsAmong(handOf(play.state, seat)));
    const [replacement] = (yield* offerSkill(play, seat, "meddle", choices, judged))?.cards ?? [];
    if (replacement === undefined) return card;
    clearTable(play, [card]);
    yield* lose(play, seat, [replacement], table, "reveal");
    return replacement;
  },
};

export const simaYi: General = {
  id: "sima-yi",
  name: { zh: "司马懿", en: "Sima Yi" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [payback, meddle],
};
