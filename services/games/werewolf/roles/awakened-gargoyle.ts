import { firstNightOnly, must, unlessGoodBesideWolf } from "../rules/skills/limits.ts";
import { lastNamed, lastUse } from "../rules/skills/uses.ts";
import { isNight } from "../rules/stage.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const converted = { group: "wolf", heir: true } as const;

const convert: Skill = {
  id: "convert",
  name: { zh: "转化", en: "Conversion" },
  labels: {
    ask: { zh: "觉醒石像鬼转化谁？", en: "Whom does the awakened gargoyle convert?" },
    verb: { zh: "转化", en: "Convert" },
    pass: { zh: "不转化", en: "No conversion" },
  },
  kind: "bond",
  sheet: { key: "convert" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    turning: {
      of: "neighbour",
      statuses: (state) => (state.round === 1 && isNight(state) ? [] : [converted]),
    },
    drops: () => ({
      zh: "不追踪谁被转化：胜负判定和夜里的死讯，都按任何一名好人可能被转化来算。",
      en: "The convert is not followed: in each win check and each night, any good seat may be the one.",
    }),
  },
  describeUse: ({ zh, en }) => ({
    zh: `觉醒石像鬼转化${zh}`,
    en: `The awakened gargoyle converts ${en}`,
  }),
  needs: "sides",
  forbids: (state, _seat, target) => unlessGoodBesideWolf(state, target),
  forbidsPass: must(
    "On night 1 the awakened gargoyle must convert a good seat next to a wolf.",
    "觉醒石像鬼第1夜必须转化一名与狼人相邻的好人。",
  ),
};

export const awakenedGargoyle: Role = {
  id: "awakened-gargoyle",
  group: "wolf",
  name: { zh: "觉醒石像鬼", en: "Awakened gargoyle" },
  otherNames: "觉醒石像",
  initial: { zh: "觉", en: "AG" },
  summary: {
    zh: "第1夜必须转化一名与狼人相邻的好人。被转化者天亮起是狼人，不与狼队见面，保留自己的技能；其余狼人全部出局后改为带刀。",
    en: "A wolf who on night 1 must convert a good seat next to a wolf. From that dawn it is a wolf outside the pack, with its own skill until every other wolf is out, and then the knife.",
  },
  single: true,
  wakesWith: werewolf.id,
  explodes: true,
  call: {
    rank: () => 820,
    unlessHeld: firstNightOnly,
    skills: [convert],
    question: {
      zh: "请在狼人的邻座里选一名好人转化。",
      en: "Choose a good seat next to a wolf to convert.",
    },
  },
  parts: [
    {
      part: "convert",
      rank: () => 821,
      unlessHeld: firstNightOnly,
      wakes: (state) => lastNamed(state, convert.id),
      company: () => [],
      describeCompany: () => ({
        zh: "你被转化了，从天亮起属于狼人阵营。",
        en: "You are converted, and from dawn are of the wolves.",
      }),
      skills: [],
      address: { zh: "被转化的玩家", en: "Convert" },
      question: { zh: "从天亮起，你属于狼人阵营。", en: "From dawn, you are of the wolves." },
    },
  ],
  // The first win check after the act is that of its dawn.
  turns(state) {
    const act = lastUse(state, convert.id);
    if (!act || !state.doomed || state.statuses[act.target]?.heir) return null;
    const seenBy = [act.target, ...act.seats];
    return { seat: act.target, by: convert.id, status: converted, seenBy };
  },
};
