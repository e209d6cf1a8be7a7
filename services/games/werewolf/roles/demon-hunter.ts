import { isWolf } from "../rules/seats.ts";
import { poisonProof } from "../rules/skills/effects.ts";
import { fromNight, unlessOther } from "../rules/skills/limits.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const hunt: Skill = {
  id: "hunt",
  name: { zh: "狩猎", en: "Hunt" },
  labels: {
    ask: { zh: "猎魔人狩猎谁？", en: "Whom does the demon hunter hunt?" },
    verb: { zh: "狩猎", en: "Hunt" },
    pass: { zh: "不狩猎", en: "No hunt" },
  },
  kind: "kill",
  sheet: { key: "hunt" },
  aim: "enemy",
  counts: null,
  odds: { tries: "involved", memory: "none", recoils: true, reads: () => "sides" },
  describeUse: ({ zh, en }) => ({ zh: `猎魔人狩猎${zh}`, en: `The demon hunter hunts ${en}` }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
  strikes({ state }, { act, seats }) {
    const dying = seats.flatMap((prey) => (isWolf(state, prey) ? prey : act.seats));
    return dying.map((seat) => ({ seat, cause: "hunt" }));
  },
  decidedBy({ state }, { seats }) {
    return seats.some((prey) => isWolf(state, prey))
      ? { zh: "对方是狼人", en: "it is a wolf" }
      : { zh: "对方不是狼人", en: "it is no wolf" };
  },
};

export const demonHunter: Role = {
  id: "demon-hunter",
  group: "god",
  name: { zh: "猎魔人", en: "Demon hunter" },
  otherNames: "猎魔 猎魔者",
  initial: { zh: "猎魔", en: "DH" },
  summary: {
    zh: "第2夜起可以狩猎一人：是狼则对方出局，否则自己出局。不怕毒。",
    en: "From night 2 may hunt another seat: a wolf dies, or else he does. Poison does not hurt him.",
  },
  single: true,
  call: {
    rank: () => 440,
    unlessHeld: fromNight(2),
    skills: [hunt],
    question: { zh: "请选择今晚要狩猎的玩家。", en: "Choose whom to hunt tonight." },
  },
  survives: poisonProof,
};
