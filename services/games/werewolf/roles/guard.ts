import { refusal } from "../../../engine/refusal.ts";
import { targetOn } from "../rules/seats.ts";
import { survivesKnife } from "../rules/skills/protection.ts";
import type { Role, Skill } from "./role.ts";

const guarding: Skill = {
  id: "guard",
  name: { zh: "守护", en: "Guard" },
  describeUse: (seat) => ({ zh: `守卫守${seat}号`, en: `The guard guards seat ${seat}` }),
  wards: survivesKnife,
  forbids(state, _seat, target) {
    if (target !== targetOn(state, "guard", state.round - 1)) return null;
    return refusal(
      "guarded-twice",
      `The guard guarded seat ${target} last night, and cannot again tonight.`,
      `守卫昨晚守过${target}号，不能连续两晚守同一人。`,
    );
  },
};

export const guard: Role = {
  id: "guard",
  group: "god",
  name: { zh: "守卫", en: "Guard" },
  initial: { zh: "守", en: "G" },
  summary: {
    zh: "每晚守一人免于狼刀，不能连守同一人。",
    en: "Turns the knife from one seat a night, never the same twice running.",
  },
  single: true,
  call: {
    rank: (rules) => (rules.nightOrder === "guard-first" ? 10 : 30),
    skills: [guarding],
    idle: { zh: "守卫空守。", en: "The guard guards nobody." },
    question: { zh: "请选择今晚要守护的玩家。", en: "Choose whom to guard tonight." },
  },
};
