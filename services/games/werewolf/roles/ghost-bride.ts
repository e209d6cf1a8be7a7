import type { Seat } from "../../../engine/contract.ts";
import { refusal } from "../../../engine/refusal.ts";
import { deathOf, inOrder, isWolf, living } from "../rules/seats.ts";
import { firstNightOnly, fromNight, must, unlessOther } from "../rules/skills/limits.ts";
import { lastNamed, lastUse } from "../rules/skills/uses.ts";
import type { State } from "../rules/state.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const notThird = refusal(
  "own-seat",
  "The witness is neither the bride nor the groom.",
  "证婚人不能是新娘或新郎。",
);

const groom: Skill = {
  id: "groom",
  name: { zh: "新郎", en: "Groom" },
  labels: {
    ask: { zh: "鬼魂新娘选谁做新郎？", en: "Who is the groom?" },
    verb: { zh: "新郎是", en: "The groom is" },
    pass: { zh: "不选", en: "No groom" },
  },
  kind: "bond",
  tag: { name: { zh: "情侣", en: "lover" }, until: "end" },
  sheet: { key: "groom" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    leeway: () => ({ kills: 1, lasting: true }),
    company: "among",
    drops: () => ({
      zh: "不追踪新郎和证婚人：任何一夜都可能多一人殉情，也不从殉情或三人带刀推断身份。",
      en: "The groom and the witness are not followed: any night may take one more seat, and neither a lover's death nor their having the knife shows a card.",
    }),
  },
  describeUse: ({ zh, en }) => ({
    zh: `鬼魂新娘选${zh}为新郎`,
    en: `The ghost bride takes ${en} as her groom`,
  }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
  forbidsPass: must(
    "On night 1 the ghost bride must pick her groom.",
    "鬼魂新娘第1夜必须选一位新郎。",
  ),
};

function couple(state: State): Seat[] {
  const act = lastUse(state, groom.id);
  return act ? inOrder([...act.seats, act.target]) : [];
}

const witness: Skill = {
  id: "witness",
  name: { zh: "证婚人", en: "Witness" },
  labels: {
    ask: { zh: "谁做证婚人？", en: "Who is the witness?" },
    verb: { zh: "证婚人是", en: "The witness is" },
    pass: { zh: "不选", en: "No witness" },
  },
  kind: "bond",
  tag: { name: { zh: "证婚人", en: "witness" }, until: "end" },
  sheet: { key: "witness" },
  aim: "anyone",
  counts: null,
  odds: unnoticed,
  describeUse: ({ zh, en }) => ({
    zh: `新娘与新郎选${zh}为证婚人`,
    en: `The couple take ${en} as their witness`,
  }),
  forbids: (state, _seat, target) => (couple(state).includes(target) ? notThird : null),
  forbidsPass: must(
    "On night 1 the bride and groom must pick a witness.",
    "新娘与新郎第1夜必须选一位证婚人。",
  ),
};

function theThree(state: State): Seat[] {
  return [...couple(state), ...lastNamed(state, witness.id)];
}

const meeting = {
  rank: () => 31,
  wakes: couple,
  talks: true,
  address: { zh: "新娘与新郎", en: "Bride and groom" },
} as const;

export const ghostBride: Role = {
  id: "ghost-bride",
  group: "third",
  name: { zh: "鬼魂新娘", en: "Ghost bride" },
  otherNames: "新娘",
  initial: { zh: "娘", en: "GB" },
  summary: {
    zh: "第1夜必须选一位新郎，再一起选一位证婚人，三人是第三方。新娘与新郎同生共死；其余狼人全部出局后两人带刀，之后由证婚人带刀。",
    en: "On night 1 must pick a groom, and with him a witness: the three are a third side. The couple leave together. Once the other wolves are out they have the knife, and after them the witness.",
  },
  single: true,
  call: {
    rank: () => 30,
    unlessHeld: firstNightOnly,
    skills: [groom],
    question: { zh: "请选择你的新郎。", en: "Choose your groom." },
  },
  parts: [
    {
      ...meeting,
      part: "wedding",
      unlessHeld: firstNightOnly,
      company: couple,
      describeCompany: ({ zh, en }) => ({
        zh: `你和${zh}是新娘与新郎，属于第三方。`,
        en: `You and ${en} are bride and groom, of a third side.`,
      }),
      tags: { woken: groom.id, company: groom.id },
      skills: [witness],
      question: {
        zh: "请互相确认，并选择你们的证婚人。",
        en: "See who the other is, and choose your witness.",
      },
    },
    {
      ...meeting,
      part: "couple",
      unlessHeld: fromNight(2),
      skills: [],
      question: { zh: "你们可以交流。", en: "You may confer." },
    },
    {
      part: "witness",
      rank: () => 32,
      unlessHeld: firstNightOnly,
      wakes: (state) => lastNamed(state, witness.id),
      company: couple,
      describeCompany: ({ zh, en }) => ({
        zh: `你是${zh}的证婚人，属于第三方。`,
        en: `You are the witness of ${en}, of a third side.`,
      }),
      tags: { woken: witness.id, company: groom.id },
      skills: [],
      address: { zh: "证婚人", en: "Witness" },
      question: { zh: "你为这两位证婚。", en: "These are the two whom you witness." },
    },
  ],
  couple,
  thirdSide: theThree,
  givesKnife(state) {
    const three = theThree(state);
    if (living(state).some((seat) => isWolf(state, seat) && !three.includes(seat))) return [];
    return couple(state).some((seat) => !deathOf(state, seat)) ? couple(state) : three;
  },
};
