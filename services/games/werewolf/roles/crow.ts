import { unlessFresh } from "../rules/skills/limits.ts";
import { landedOn, lastUse } from "../rules/skills/uses.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const curse: Skill = {
  id: "curse",
  name: { zh: "诅咒", en: "Curse" },
  labels: {
    ask: { zh: "乌鸦诅咒谁？", en: "Whom does the crow curse?" },
    verb: { zh: "诅咒", en: "Curse" },
    pass: { zh: "不诅咒", en: "No curse" },
  },
  kind: "mark",
  sheet: { key: "curse" },
  aim: "enemy",
  counts: null,
  odds: { tries: "voted", memory: "latest", opens: true },
  describeUse: ({ zh, en }) => ({ zh: `乌鸦诅咒${zh}`, en: `The crow curses ${en}` }),
  forbids: (state, _seat, target) => unlessFresh(state, "curse", target),
};

export const crow: Role = {
  id: "crow",
  group: "god",
  name: { zh: "乌鸦", en: "Crow" },
  initial: { zh: "鸦", en: "C" },
  summary: {
    zh: "每晚诅咒一人，使其在下次放逐投票中多一票；不能连续诅咒同一人。",
    en: "Curses a seat, never the same twice running: one more vote against it in the next exile.",
  },
  single: true,
  call: {
    rank: () => 520,
    skills: [curse],
    question: { zh: "请选择今晚要诅咒的玩家。", en: "Choose whom to curse tonight." },
  },
  // A curse waits out a day that has no vote, unless a new one takes its place.
  extraVote(state) {
    const latest = lastUse(state, "curse");
    if (!latest) return null;
    const spent = state.exileDays.some((day) => day >= latest.round && day < state.round);
    return spent ? null : (landedOn(state, "curse", latest.round)[0] ?? null);
  },
};
