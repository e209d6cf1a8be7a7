import type { Seat } from "../../../engine/contract.ts";
import { living } from "../rules/seats.ts";
import { unlessNew, unlessOther } from "../rules/skills/limits.ts";
import { landedOn, usesOf } from "../rules/skills/uses.ts";
import type { State } from "../rules/state.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const enchant: Skill = {
  id: "enchant",
  name: { zh: "迷惑", en: "Enchantment" },
  labels: {
    ask: { zh: "吹笛者迷惑谁？", en: "Whom does the piper enchant?" },
    verb: { zh: "迷惑", en: "Enchant" },
    pass: { zh: "不迷惑", en: "Enchant nobody" },
  },
  kind: "mark",
  names: { least: 1, most: 2 },
  tag: { name: { zh: "被迷惑", en: "enchanted" }, until: "end" },
  sheet: { key: "enchant" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    company: "apart",
    drops: () => ({
      zh: "不追踪谁被迷惑，所以不从吹笛者赢没赢作推断。",
      en: "The enchanted are not followed, so nothing is deduced from whether the piper has won.",
    }),
  },
  describeUse: ({ zh, en }) => ({ zh: `吹笛者迷惑${zh}`, en: `The piper enchants ${en}` }),
  forbids: (state, seat, target) =>
    unlessOther(seat, target) ?? unlessNew(state, "enchant", target),
};

function enchanted(state: State): Seat[] {
  const seats = usesOf(state, enchant.id).flatMap(({ round }) =>
    landedOn(state, enchant.id, round),
  );
  return living(state).filter((seat) => seats.includes(seat));
}

export const piper: Role = {
  id: "piper",
  group: "third",
  name: { zh: "吹笛者", en: "Piper" },
  otherNames: "吹笛 吹笛人 吹笛手",
  initial: { zh: "笛", en: "Pi" },
  summary: {
    zh: "每晚可以迷惑一至两人，被迷惑的人互相确认；其余在场玩家都被迷惑时独自获胜。",
    en: "May enchant one or two seats a night, and the enchanted see each other. He wins alone once every other living seat is enchanted.",
  },
  single: true,
  call: {
    rank: () => 840,
    skills: [enchant],
    question: {
      zh: "请选择今晚要迷惑的一至两名玩家。",
      en: "Choose one or two to enchant tonight.",
    },
  },
  parts: [
    {
      part: "enchanted",
      rank: () => 841,
      wakes: enchanted,
      company: enchanted,
      tags: { woken: enchant.id, company: enchant.id },
      describeCompany: ({ zh, en }) => ({
        zh: `你被迷惑了。其他被迷惑的人：${zh}。`,
        en: `You are enchanted. The others who are: ${en}.`,
      }),
      skills: [],
      address: { zh: "被迷惑的玩家", en: "The enchanted" },
      question: { zh: "请互相确认。", en: "See who the others are." },
    },
  ],
  winsAlone: (state, piper, left) =>
    left.every((seat) => seat === piper || enchanted(state).includes(seat)),
};
