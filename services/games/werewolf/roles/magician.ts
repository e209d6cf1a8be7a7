import { swapsPair } from "../rules/skills/effects.ts";
import { exactly, unlessNew } from "../rules/skills/limits.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { swapOdds } from "./swap-odds.ts";

const swap: Skill = {
  id: "swap",
  name: { zh: "交换", en: "Swap" },
  labels: {
    ask: { zh: "魔术师交换哪两个号码？", en: "Which two does the magician swap?" },
    verb: { zh: "交换", en: "Swap" },
    pass: { zh: "不交换", en: "No swap" },
  },
  kind: "swap",
  names: exactly(2),
  tag: { name: { zh: "交换", en: "swap" }, until: "dawn" },
  sheet: { key: "swap" },
  aim: "anyone",
  counts: null,
  odds: swapOdds,
  describeUse: ({ zh, en }) => ({ zh: `魔术师交换${zh}`, en: `The magician swaps ${en}` }),
  forbids: (state, _seat, target) => unlessNew(state, "swap", target),
  redirects: swapsPair,
};

export const magician: Role = {
  id: "magician",
  group: "god",
  name: { zh: "魔术师", en: "Magician" },
  otherNames: "魔术",
  initial: { zh: "魔", en: "Ma" },
  summary: {
    zh: "每晚可以交换两个号码，每个号码整局一次：当晚落在其中一个上的刀、药、守护和查验改落到另一个。",
    en: "May swap two numbers a night, each once a match. That night's knife, potions, guard and checks aimed at one land on the other.",
  },
  single: true,
  call: {
    rank: () => 60,
    skills: [swap],
    question: { zh: "请选择今晚要交换的两个号码。", en: "Choose the two numbers to swap tonight." },
  },
};
