import { swapsPair } from "../rules/skills/effects.ts";
import { exactly } from "../rules/skills/limits.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { swapOdds } from "./swap-odds.ts";
import { werewolf } from "./werewolf.ts";

const reswap: Skill = {
  id: "reswap",
  name: { zh: "狼术", en: "Second swap" },
  labels: {
    ask: { zh: "狼术师交换哪两个号码？", en: "Which two does the wolf sorcerer swap?" },
    verb: { zh: "交换", en: "Swap" },
    pass: { zh: "不交换", en: "No swap" },
  },
  kind: "swap",
  names: exactly(2),
  tag: { name: { zh: "狼术", en: "reswap" }, until: "dawn" },
  sheet: { key: "reswap" },
  aim: "anyone",
  counts: null,
  odds: swapOdds,
  describeUse: ({ zh, en }) => ({ zh: `狼术师交换${zh}`, en: `The wolf sorcerer swaps ${en}` }),
  redirects: swapsPair,
};

export const wolfSorcerer: Role = {
  id: "wolf-sorcerer",
  group: "wolf",
  name: { zh: "狼术师", en: "Wolf sorcerer" },
  otherNames: "狼术",
  initial: { zh: "术", en: "WS" },
  summary: {
    zh: "每晚可以像魔术师一样交换两个号码，没有次数限制；在魔术师之后结算。",
    en: "A wolf who may swap two numbers a night as the magician does, with no limit. His swap comes after the magician's.",
  },
  single: true,
  wakesWith: werewolf.id,
  explodes: true,
  call: {
    rank: () => 70,
    skills: [reswap],
    question: { zh: "请选择今晚要交换的两个号码。", en: "Choose the two numbers to swap tonight." },
  },
};
