import { cardsAmong, choice } from "../../../rules/choice.ts";
import { offerSkill } from "../../../rules/flows/asking.ts";
import { discard } from "../../../rules/flows/zones.ts";
import { equipment, equippedIn } from "./equipment.ts";

export const qilinBow = equipment("weapon", {
  id: "qilin-bow",
  name: { zh: "麒麟弓", en: "Qilin Bow" },
  text: {
    zh: "你的【杀】将造成伤害时，你可以弃置目标的一匹坐骑。",
    en: "When your Slash is about to deal damage, you may discard one of the target's mounts.",
  },
  range: 5,
  *onDealing(play, seat, { cause, victim }) {
    if (cause !== "slash") return;
    const mounts = equippedIn(play.state, victim, "defensive-mount", "offensive-mount");
    const chosen = yield* offerSkill(
      play,
      seat,
      "qilin-bow",
      choice("qilin-bow", cardsAmong(mounts)),
      victim,
    );
    if (chosen) yield* discard(play, victim, chosen.cards);
  },
});
