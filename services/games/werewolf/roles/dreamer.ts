import { borrowedAt } from "../rules/seats.ts";
import { isKnifeOrPoison } from "../rules/skills/effects.ts";
import { must, unlessOther } from "../rules/skills/limits.ts";
import { landedOn } from "../rules/skills/uses.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const dream: Skill = {
  id: "dream",
  name: { zh: "摄梦", en: "Dream" },
  labels: {
    ask: { zh: "摄梦人摄谁？", en: "Whom does the dreamer pick?" },
    verb: { zh: "摄", en: "Pick" },
    pass: { zh: "不摄梦", en: "No dream" },
  },
  kind: "dream",
  sheet: { key: "dream" },
  aim: "friend",
  counts: null,
  odds: { tries: "anyone", memory: "night", opens: true, holderMatters: true },
  describeUse: ({ zh, en }) => ({
    zh: `摄梦人摄${zh}`,
    en: `The dreamer sends ${en} to dream`,
  }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
  forbidsPass: must(
    "Whoever has the dreamer's card must pick a seat each night.",
    "摄梦人每晚必须摄一人。",
  ),
  wards: (_night, own, blow) => own.seats.includes(blow.seat) && isKnifeOrPoison(blow),
  strikes({ state }, { act, seats }) {
    // A borrowed card cannot be held two nights running, so its nights are one apart.
    const apart = act.seats.some((user) => borrowedAt(state, user)) ? 2 : 1;
    const before = landedOn(state, "dream", state.round - apart);
    return seats.flatMap((seat) => (before.includes(seat) ? { seat, cause: "dream" } : []));
  },
  decidedBy(night, own) {
    const isSecond = dream.strikes?.(night, own).length;
    return isSecond ? { zh: "连续两次摄同一人", en: "it is the second dream running" } : null;
  },
};

export const dreamer: Role = {
  id: "dreamer",
  group: "god",
  name: { zh: "摄梦人", en: "Dreamer" },
  otherNames: "摄梦 摄梦者 摄梦师",
  initial: { zh: "摄", en: "D" },
  summary: {
    zh: "每晚必须摄一人，使其不受刀毒；连摄两晚或自己夜里出局，对方出局。",
    en: "Must shield a seat each night from knife and poison. It dies if picked twice running, or if he dies that night.",
  },
  single: true,
  call: {
    rank: () => 350,
    skills: [dream],
    question: { zh: "请选择今晚的梦游者。", en: "Choose who dreams tonight." },
  },
  linkedDeath(state, { time }) {
    const [dreaming] = landedOn(state, "dream", state.round);
    return dreaming === undefined || time === "day" ? null : { seat: dreaming, cause: "dream" };
  },
};
