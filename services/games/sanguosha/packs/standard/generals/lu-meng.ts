import type { Ability } from "../../../rules/ability.ts";
import { invokes } from "../../../rules/flows/asking.ts";
import { slashesShown } from "../../../rules/flows/use.ts";
import type { General } from "./general.ts";

const restraint: Ability = {
  id: "restraint",
  name: { zh: "克己", en: "Restraint" },
  text: {
    zh: "若你本回合的出牌阶段没有使用或打出过【杀】，你可以跳过弃牌阶段。",
    en: "If you used and played no Slash in your Play phase, you may skip your Discard phase.",
  },
  *skipsDiscard(play, seat) {
    return play.timesOf(slashesShown) === 0 && (yield* invokes(play, seat, "restraint"));
  },
};

export const luMeng: General = {
  id: "lu-meng",
  name: { zh: "吕蒙", en: "Lü Meng" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [restraint],
};
