import { firstNightOnly, unlessOther } from "../rules/skills/limits.ts";
import { lastUse } from "../rules/skills/uses.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const model: Skill = {
  id: "model",
  name: { zh: "榜样", en: "Model" },
  labels: {
    ask: { zh: "混血儿选谁当榜样？", en: "Who is the half-blood's model?" },
    verb: { zh: "榜样是", en: "Follow" },
    pass: { zh: "不选", en: "No model" },
  },
  kind: "bond",
  tag: { name: { zh: "榜样", en: "model" }, until: "end" },
  sheet: { key: "model" },
  aim: "anyone",
  counts: null,
  odds: unnoticed,
  describeUse: ({ zh, en }) => ({
    zh: `混血儿选${zh}为榜样`,
    en: `The half-blood takes ${en} as his model`,
  }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
};

/** A villager to every check and to the win check, whichever side he wins with. */
export const halfBlood: Role = {
  id: "half-blood",
  group: "villager",
  name: { zh: "混血儿", en: "Half-blood" },
  otherNames: "混血 混子",
  initial: { zh: "混", en: "HB" },
  summary: {
    zh: "第1夜选一位榜样，与榜样同胜负，但不知道榜样的身份。",
    en: "Picks a model on night 1 and wins with that seat's side, without being told which it is.",
  },
  single: true,
  call: {
    rank: () => 110,
    unlessHeld: firstNightOnly,
    skills: [model],
    question: { zh: "请选择你的榜样。", en: "Choose your model." },
  },
  sidesWith: (state) => lastUse(state, "model")?.target,
};
