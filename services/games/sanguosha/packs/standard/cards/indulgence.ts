import type { Seat } from "../../../../../engine/contract.ts";
import { mayTarget } from "../../../rules/abilities.ts";
import { targetsAmong } from "../../../rules/choice.ts";
import { judge } from "../../../rules/flows/judgement.ts";
import { skipping } from "../../../rules/flows/turn.ts";
import { othersOf } from "../../../rules/seats.ts";
import type { CardRule } from "./card.ts";
import { hasDelayed, placeOnTarget } from "./delayed.ts";

export const indulgence: CardRule = {
  id: "indulgence",
  kind: "delayed",
  name: { zh: "乐不思蜀", en: "Indulging in Pleasure" },
  text: {
    zh: "置于一名其他角色的判定区。其判定不为红桃，则跳过出牌阶段。",
    en: "Goes to another player's judgement area. Unless they judge a heart, they skip their Play phase.",
  },
  aims(state, user) {
    const isLegal = (seat: Seat): boolean =>
      !hasDelayed(state, seat, "indulgence") && mayTarget(state, "indulgence", seat);
    return [targetsAmong(othersOf(state, user).filter(isLegal))];
  },
  apply: placeOnTarget,
  *onJudgementPhase(play, seat, _card, cancelled) {
    if (cancelled) return;
    const { suit } = yield* judge(play, seat, "indulgence");
    if (suit !== "heart") play.count(skipping("play"));
  },
};
