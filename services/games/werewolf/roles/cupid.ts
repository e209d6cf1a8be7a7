import type { Seat } from "../../../engine/contract.ts";
import { groupAt, isWolf } from "../rules/seats.ts";
import { exactly, firstNightOnly, must } from "../rules/skills/limits.ts";
import { lastNamed, lastUse } from "../rules/skills/uses.ts";
import type { State } from "../rules/state.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const link: Skill = {
  id: "lovers",
  name: { zh: "连情侣", en: "Lovers" },
  labels: {
    ask: { zh: "丘比特连哪两人？", en: "Which two does Cupid link?" },
    verb: { zh: "连", en: "Link" },
    pass: { zh: "不连", en: "No lovers" },
  },
  kind: "bond",
  names: exactly(2),
  tag: { name: { zh: "情侣", en: "lover" }, until: "end" },
  sheet: { key: "lovers" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    leeway: () => ({ kills: 1, lasting: true }),
    company: "alive",
    drops: () => ({
      zh: "不追踪情侣：任何一夜都可能多一人殉情，也不从殉情推断身份。",
      en: "The lovers are not followed: any night may take one more seat, and a lover's death shows no card.",
    }),
  },
  describeUse: ({ zh, en }) => ({ zh: `丘比特连${zh}为情侣`, en: `Cupid links ${en}` }),
  forbidsPass: must("On night 1 Cupid must link two lovers.", "丘比特第1夜必须连两名情侣。"),
};

function lovers(state: State): readonly Seat[] {
  return lastNamed(state, link.id);
}

export const cupid: Role = {
  id: "cupid",
  group: "third",
  name: { zh: "丘比特", en: "Cupid" },
  otherNames: "邱比特 爱神 爱神丘比特",
  initial: { zh: "丘", en: "Cu" },
  summary: {
    zh: "第1夜必须连两人为情侣，一人出局另一人殉情。一狼一好人时三人是第三方，否则与情侣同胜负。",
    en: "On night 1 must link two lovers, who leave together. If just one is a wolf, they and Cupid are a third side; otherwise Cupid wins with their side.",
  },
  single: true,
  call: {
    rank: () => 20,
    unlessHeld: firstNightOnly,
    skills: [link],
    question: { zh: "请选择两名玩家成为情侣。", en: "Choose the two lovers." },
  },
  parts: [
    {
      part: "lovers",
      rank: () => 21,
      unlessHeld: firstNightOnly,
      wakes: lovers,
      company: lovers,
      tags: { woken: link.id, company: link.id },
      describeCompany: ({ zh, en }) => ({
        zh: `你和${zh}是情侣。`,
        en: `You and ${en} are lovers.`,
      }),
      skills: [],
      address: { zh: "情侣", en: "Lovers" },
      question: {
        zh: "请互相确认号码，不要交流身份。",
        en: "See who the other is, and show nothing of your cards.",
      },
    },
  ],
  couple: lovers,
  thirdSide(state) {
    const isMixed = lovers(state).filter((seat) => isWolf(state, seat)).length === 1;
    return isMixed
      ? [...new Set([...lovers(state), ...(lastUse(state, link.id)?.seats ?? [])])]
      : [];
  },
  sidesWith: (state) => lovers(state).find((seat) => groupAt(state, seat) !== "third"),
};
