import { lastUse } from "../rules/seats.ts";
import { unlessOther } from "../rules/skills/limits.ts";
import type { Role, Skill } from "./role.ts";

const model: Skill = {
  id: "model",
  name: { zh: "榜样", en: "Model" },
  describeUse: (seat) => ({
    zh: `混血儿选${seat}号为榜样`,
    en: `The half-blood takes seat ${seat} as his model`,
  }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
};

/** A villager to every check and to the win check, whichever side he wins with. */
export const halfBlood: Role = {
  id: "half-blood",
  group: "villager",
  name: { zh: "混血儿", en: "Half-blood" },
  initial: { zh: "混", en: "HB" },
  summary: {
    zh: "第1夜选一位榜样，与榜样同胜负，但不知道榜样的身份。",
    en: "Picks a model on night 1 and wins with that seat's side, without being told which it is.",
  },
  single: true,
  call: {
    rank: () => 5,
    firstNightOnly: true,
    skills: [model],
    question: { zh: "请选择你的榜样。", en: "Choose your model." },
  },
  sidesWith: (state) => lastUse(state, "model")?.target,
};
