import { refusal } from "../../../engine/refusal.ts";
import { living } from "../rules/seats.ts";
import { turnsKnife } from "../rules/skills/effects.ts";
import { unlessActedLastNight } from "../rules/skills/limits.ts";
import { targetOn } from "../rules/skills/uses.ts";
import { dropsIdleLimit } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const guarding: Skill = {
  id: "guard",
  name: { zh: "守护", en: "Guard" },
  labels: {
    ask: { zh: "守卫守谁？", en: "Whom does the guard guard?" },
    verb: { zh: "守", en: "Guard" },
    pass: { zh: "空守", en: "Nobody" },
  },
  kind: "guard",
  sheet: { key: "guard" },
  aim: "friend",
  counts: null,
  odds: {
    tries: "struck",
    memory: "night",
    // Among four seats there is always one that he can guard to no effect.
    drops: (state) => (living(state).length < 4 ? dropsIdleLimit(state) : null),
  },
  describeUse: ({ zh, en }) => ({ zh: `守卫守${zh}`, en: `The guard guards ${en}` }),
  wards: turnsKnife,
  forbidsPass(state) {
    return state.rules.idleNights === "limited"
      ? unlessActedLastNight(state, guard.id, guard.name)
      : null;
  },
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
  otherNames: "守 守护者 bodyguard guardian",
  initial: { zh: "守", en: "G" },
  summary: {
    zh: "每晚守一人免于狼刀，不能连守同一人。",
    en: "Turns the knife from one seat a night, never the same twice running.",
  },
  single: true,
  call: {
    rank: (rules) => (rules.nightOrder === "guard-first" ? 190 : 300),
    skills: [guarding],
    idle: { zh: "守卫空守。", en: "The guard guards nobody." },
    question: { zh: "请选择今晚要守护的玩家。", en: "Choose whom to guard tonight." },
  },
};
