import { refusal } from "../../../engine/refusal.ts";
import { cardOf } from "../rules/seats.ts";
import { firstNightOnly, must } from "../rules/skills/limits.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const twoWolves = refusal(
  "wrong-spare",
  "The thief's two spare cards are never both wolves.",
  "盗贼的两张底牌不能都是狼。",
);

const wolfFirst = refusal(
  "must-take-wolf",
  "A spare card is a wolf, and the thief must take it.",
  "底牌里有狼，盗贼必须选狼。",
);

const steal: Skill = {
  id: "steal",
  name: { zh: "选牌", en: "Theft" },
  labels: {
    ask: { zh: "盗贼选哪张牌？", en: "Which card does the thief take?" },
    verb: { zh: "选", en: "Take" },
    pass: { zh: "不选", en: "No card" },
  },
  kind: "choice",
  sheet: { key: "steal" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    turning: {
      of: "holder",
      certain: true,
      statuses: (state) =>
        state.spare.flatMap((role) =>
          steal.forbidsCard?.(state, role) ? [] : { card: cardOf(state, role) },
        ),
    },
    drops: () => ({
      zh: "盗贼有两张牌可选时，每条信息都按任何一张来算；不知道底牌的人，不从夜里的死讯作推断。",
      en: "Where the thief had a choice, each clue allows for either card. Unless the spare cards are known, nothing is deduced from who died at night.",
    }),
  },
  describeUse: ({ zh, en }) => ({ zh: `盗贼选了${zh}牌`, en: `The thief takes the ${en}'s card` }),
  cards: ({ spare }) => spare,
  forbidsCard(state, role) {
    const wolves = state.spare.filter((each) => cardOf(state, each)?.group === "wolf");
    return wolves.length === 0 || wolves.includes(role) ? null : wolfFirst;
  },
  forbidsPass: must(
    "On night 1 the thief must take one of the spare cards.",
    "盗贼第1夜必须选一张底牌。",
  ),
  changes(state, { target, card }) {
    return [{ seat: target, by: "steal", status: { card: cardOf(state, card) }, seenBy: [target] }];
  },
};

/** His group is that of the card that he takes. Until then he counts as a villager. */
export const thief: Role = {
  id: "thief",
  group: "villager",
  name: { zh: "盗贼", en: "Thief" },
  otherNames: "贼",
  initial: { zh: "贼", en: "Th" },
  summary: {
    zh: "第1夜必须从两张底牌里选一张，有狼必选狼；从这一夜起就是那个身份。",
    en: "On night 1 must take one of two spare cards, the wolf if there is one, and is that role from then on.",
  },
  single: true,
  spare: {
    count: 2,
    forbids: (spare) => (spare.every(({ group }) => group === "wolf") ? twoWolves : null),
    usual: (spare) => spare.every(({ role }) => role !== "thief"),
  },
  call: {
    rank: () => 10,
    unlessHeld: firstNightOnly,
    news: ({ spare }) => ({ about: "spare", cards: spare }),
    skills: [steal],
    question: { zh: "这是两张底牌，请选择一张。", en: "These are the spare cards. Take one." },
  },
};
