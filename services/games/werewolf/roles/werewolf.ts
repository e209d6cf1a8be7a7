import { strikesBy } from "../rules/skills/effects.ts";
import { readsSelfKnife } from "./odds.ts";
import { puppetCall } from "./puppet.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const knife: Skill = {
  id: "knife",
  name: { zh: "狼刀", en: "Knife" },
  labels: {
    ask: { zh: "狼人刀谁？", en: "Whom do the wolves knife?" },
    verb: { zh: "刀", en: "Knife" },
    pass: { zh: "空刀", en: "No kill" },
  },
  kind: "knife",
  sheet: { key: "kill" },
  needs: "wolves",
  aim: "enemy",
  counts: null,
  odds: { tries: "involved", memory: "none", reads: readsSelfKnife },
  describeUse: ({ zh, en }) => ({ zh: `狼人刀${zh}`, en: `The wolves knife ${en}` }),
  strikes: strikesBy("knife"),
};

/** The pack knifes one living seat, its own included, or nobody (空刀). */
export const werewolf: Role = {
  id: "werewolf",
  group: "wolf",
  name: { zh: "狼人", en: "Werewolf" },
  otherNames: "狼 普狼 小狼 普通狼人 普通狼 wolf",
  initial: { zh: "狼", en: "W" },
  summary: {
    zh: "每晚与狼队一起刀一人；发言时可以自爆。",
    en: "Knifes one seat a night with the pack, and may explode during speeches.",
  },
  explodes: true,
  wakesWith: "werewolf",
  call: {
    rank: () => 200,
    skills: [knife],
    address: { zh: "狼人", en: "Werewolves" },
    idle: { zh: "狼人空刀。", en: "The wolves knife nobody." },
    question: { zh: "请选择今晚要击杀的玩家。", en: "Choose whom to kill tonight." },
  },
  parts: [puppetCall],
};
