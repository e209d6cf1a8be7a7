import { targetOn } from "../rules/seats.ts";
import { unlessOther } from "../rules/skills/limits.ts";
import type { Role, Skill } from "./role.ts";

const dream: Skill = {
  id: "dream",
  name: { zh: "摄梦", en: "Dream" },
  describeUse: (seat) => ({
    zh: `摄梦人摄${seat}号`,
    en: `The dreamer sends seat ${seat} to dream`,
  }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
  compulsory: true,
  wards: (_state, { cause }) => cause === "knife" || cause === "poison",
  strikes: (state, seat) => (targetOn(state, "dream", state.round - 1) === seat ? "dream" : null),
};

export const dreamer: Role = {
  id: "dreamer",
  group: "god",
  name: { zh: "摄梦人", en: "Dreamer" },
  initial: { zh: "摄", en: "D" },
  summary: {
    zh: "每晚必须摄一人，使其不受刀毒；连摄两晚或自己夜里出局，对方出局。",
    en: "Must shield a seat each night from knife and poison. It dies if picked twice running, or if he dies that night.",
  },
  single: true,
  call: {
    rank: () => 35,
    skills: [dream],
    question: { zh: "请选择今晚的梦游者。", en: "Choose who dreams tonight." },
  },
  linkedDeath(state, { time }) {
    const dreaming = targetOn(state, "dream", state.round);
    return dreaming === null || time === "day" ? null : { seat: dreaming, cause: "dream" };
  },
};
