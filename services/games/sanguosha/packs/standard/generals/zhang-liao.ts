import type { Ability } from "../../../rules/ability.ts";
import { choice, noCards, targetsAmong } from "../../../rules/choice.ts";
import { offerSkill } from "../../../rules/flows/asking.ts";
import { blindCard, handAt, lose } from "../../../rules/flows/zones.ts";
import { handOf, inActionOrder, othersOf } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const raid: Ability = {
  id: "raid",
  name: { zh: "突袭", en: "Raid" },
  text: {
    zh: "摸牌阶段，你可以不摸牌，改为获得一至两名其他角色的各一张手牌。",
    en: "Instead of drawing, you may take a hand card from each of one or two other players.",
  },
  *atDraw(play, seat, count) {
    const holders = othersOf(play.state, seat).filter(
      (other) => handOf(play.state, other).length > 0,
    );
    const chosen = yield* offerSkill(
      play,
      seat,
      "raid",
      choice("raid", noCards, targetsAmong(holders, 1, 2)),
    );
    if (!chosen) return count;
    for (const target of inActionOrder(play.state, chosen.targets)) {
      yield* lose(play, target, blindCard(play, target), handAt(seat), "take");
    }
    return 0;
  },
};

export const zhangLiao: General = {
  id: "zhang-liao",
  name: { zh: "张辽", en: "Zhang Liao" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [raid],
};
