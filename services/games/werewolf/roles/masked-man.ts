import { groupAt, isWolf } from "../rules/seats.ts";
import { isKnifeOrPoison } from "../rules/skills/effects.ts";
import type { Role } from "./role.ts";

export const maskedMan: Role = {
  id: "masked-man",
  group: "god",
  name: { zh: "蒙面人", en: "Masked man" },
  otherNames: "蒙面 蒙面者",
  initial: { zh: "蒙", en: "MM" },
  summary: {
    zh: "夜里被刀、毒或摄梦致死时不公布死讯，白天发言后才出局，没有遗言。",
    en: "A death by knife, poison or dream is not announced. He leaves after his own speech that day, with no last words.",
  },
  single: true,
  call: {
    // Last, when all that could kill him has been done.
    rank: () => 950,
    skills: [],
    question: { zh: "你今晚的状态是这个。", en: "This is how you stand tonight." },
    showsFate: "dying",
  },
  delaysDeath(state, fate, left) {
    if (!isKnifeOrPoison(fate) && fate.cause !== "dream") return false;
    // As the last god he buys a day only against a lone wolf.
    const isLastGod =
      groupAt(state, fate.seat) === "god" && left.every((seat) => groupAt(state, seat) !== "god");
    const wolves = left.filter((seat) => isWolf(state, seat));
    return !(state.rules.winRule === "side" && isLastGod && wolves.length >= 2);
  },
};
