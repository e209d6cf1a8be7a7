import { isLastWolf, living } from "../rules/seats.ts";
import { must, unlessFresh, unlessOther } from "../rules/skills/limits.ts";
import { landedOn } from "../rules/skills/uses.ts";
import { dropsIdleLimit } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const mustCharm = must(
  "By this match's rules, the wolf beauty must charm a seat each night.",
  "按本局规则，狼美人每晚必须魅惑一人。",
);

const charm: Skill = {
  id: "charm",
  name: { zh: "魅惑", en: "Charm" },
  labels: {
    ask: { zh: "狼美人魅惑谁？", en: "Whom does the wolf beauty charm?" },
    verb: { zh: "魅惑", en: "Charm" },
    pass: { zh: "不魅惑", en: "No charm" },
  },
  kind: "mark",
  sheet: { key: "charm" },
  aim: "enemy",
  counts: null,
  odds: {
    tries: "involved",
    memory: "night",
    follows: "charm",
    reads: ({ rules }) => (rules.lastWolfCharm ? null : "sides"),
    drops: dropsIdleLimit,
  },
  describeUse: ({ zh, en }) => ({ zh: `狼美人魅惑${zh}`, en: `The wolf beauty charms ${en}` }),
  forbids: (state, seat, target) =>
    unlessOther(seat, target) ?? unlessFresh(state, "charm", target),
  forbidsPass: ({ rules }) => (rules.idleNights === "limited" ? mustCharm() : null),
};

export const wolfBeauty: Role = {
  id: "wolf-beauty",
  group: "wolf",
  name: { zh: "狼美人", en: "Wolf beauty" },
  otherNames: "狼美 狼美女",
  initial: { zh: "美", en: "WB" },
  summary: {
    zh: "每晚魅惑一人，自己出局时对方殉情；不能自爆，不能被刀。",
    en: "Charms a seat each night, which dies with her. She cannot explode or be knifed.",
  },
  single: true,
  wakesWith: werewolf.id,
  knifeProof: true,
  call: {
    rank: () => 220,
    skills: [charm],
    question: { zh: "请选择今晚要魅惑的玩家。", en: "Choose whom to charm tonight." },
  },
  // A charm holds for its night and the day after.
  linkedDeath(state, { seat, cause }, gone) {
    const [charmed] = landedOn(state, "charm", state.round);
    if (charmed === undefined || cause === "duel") return null;
    const left = living(state).filter((other) => !gone.includes(other));
    if (!state.rules.lastWolfCharm && isLastWolf(state, seat, left)) return null;
    return { seat: charmed, cause: "charm" };
  },
};
