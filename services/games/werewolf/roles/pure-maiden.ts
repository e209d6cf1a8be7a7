import { isWolf } from "../rules/seats.ts";
import { unlessOther } from "../rules/skills/limits.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const gaze: Skill = {
  id: "gaze",
  name: { zh: "纯白之女的查验", en: "Gaze" },
  labels: {
    ask: { zh: "纯白之女验谁？", en: "Whom does the pure maiden look at?" },
    verb: { zh: "验", en: "Look at" },
    pass: { zh: "不验", en: "No look" },
  },
  kind: "check",
  sheet: { key: "gaze" },
  aim: "unknown",
  counts: "check",
  odds: { tries: "involved", memory: "none", holderMatters: true, reads: () => "sides" },
  describeUse: ({ zh, en }) => ({ zh: `纯白之女验${zh}`, en: `The pure maiden looks at ${en}` }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
  shows: "card",
  strikes({ state }, { seats }) {
    return seats.flatMap((seat) =>
      state.round > 1 && isWolf(state, seat) ? { seat, cause: "gaze" } : [],
    );
  },
  decidedBy(night, own) {
    return gaze.strikes?.(night, own).length ? { zh: "对方是狼人", en: "it is a wolf" } : null;
  },
};

export const pureMaiden: Role = {
  id: "pure-maiden",
  group: "god",
  name: { zh: "纯白之女", en: "Pure maiden" },
  otherNames: "纯白 纯白少女",
  initial: { zh: "纯", en: "PM" },
  summary: {
    zh: "每晚查验一人的具体身份；第2夜起，被她查验的狼人出局。",
    en: "Sees another seat's card each night. From night 2, a wolf that she sees dies.",
  },
  single: true,
  call: {
    rank: () => 592,
    skills: [gaze],
    question: { zh: "请选择今晚要查验的玩家。", en: "Choose whom to check tonight." },
  },
};
