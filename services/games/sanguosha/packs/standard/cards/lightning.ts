import { noTargets } from "../../../rules/choice.ts";
import { damage } from "../../../rules/flows/damage.ts";
import { judge } from "../../../rules/flows/judgement.ts";
import { livingFrom } from "../../../rules/seats.ts";
import type { CardRule } from "./card.ts";
import { hasDelayed, placeDelayed, placeOnTarget } from "./delayed.ts";

export const lightning: CardRule = {
  id: "lightning",
  kind: "delayed",
  name: { zh: "闪电", en: "Lightning" },
  text: {
    zh: "置于自己的判定区。判定为黑桃 2 至 9，则受到 3 点无来源的伤害；否则移给下家。",
    en: "Goes to your judgement area. On spades 2 to 9 its holder takes 3 damage; otherwise it moves on.",
  },
  aims: (state, user) => (hasDelayed(state, user, "lightning") ? [] : [noTargets]),
  targetsOf: (_state, { user }) => [user],
  apply: placeOnTarget,
  *onJudgementPhase(play, seat, card, cancelled) {
    const result = cancelled ? null : yield* judge(play, seat, "lightning");
    if (result?.suit === "spade" && result.rank >= 2 && result.rank <= 9) {
      yield* damage(play, {
        victim: seat,
        source: null,
        cause: "lightning",
        cards: [card],
        user: null,
        amount: 3,
      });
      return;
    }
    // The holder comes last in this ring, and so gets it back if nobody else can take it.
    const next = livingFrom(play.state, seat + 1).find(
      (other) => !hasDelayed(play.state, other, "lightning"),
    );
    placeDelayed(play, [card], "lightning", next ?? seat);
  },
};
