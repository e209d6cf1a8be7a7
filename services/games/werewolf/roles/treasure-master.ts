import { refusal } from "../../../engine/refusal.ts";
import { borrowedAt, cardOf, groupAt, isLastWolf } from "../rules/seats.ts";
import { strikesBy } from "../rules/skills/effects.ts";
import { must } from "../rules/skills/limits.ts";
import { targetOn, useOn } from "../rules/skills/uses.ts";
import type { Board, State } from "../rules/state.ts";
import { maskedMan } from "./masked-man.ts";
import { unnoticed } from "./odds.ts";
import type { Group, Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const wrongSpare = refusal(
  "wrong-spare",
  "The treasure master is seated, and the spare cards are a werewolf, a villager and a god, or else all good.",
  "盗宝大师必须在场；三张底牌应是一狼、一民、一神，或者全是好人牌。",
);

const sameCard = refusal(
  "same-card",
  "The treasure master held this card last night, and must take another.",
  "盗宝大师昨晚用过这张牌，今晚必须换一张。",
);

const noSecondKnife = refusal(
  "no-second-knife",
  "The treasure master has a second knife only on the night after he was exiled and stayed.",
  "盗宝大师只有在被放逐而留场的当晚才能多刀一人。",
);

const sameSeat = refusal(
  "same-seat",
  "The second knife is for a second seat.",
  "第二刀须刀另一名玩家。",
);

function countIn(spare: Board, group: Group): number {
  return spare.filter((card) => card.group === group).length;
}

function isUsual(spare: Board): boolean {
  const hasWerewolf = spare.some(({ role }) => role === werewolf.id);
  return hasWerewolf && countIn(spare, "villager") === 1 && countIn(spare, "god") === 1;
}

/** With no wolf among the spare cards he is good, in the group of two of them. */
function groupBy(state: State): Group {
  const spare = state.spare.flatMap((role) => cardOf(state, role) ?? []);
  if (countIn(spare, "wolf") > 0) return "wolf";
  return countIn(spare, "god") >= 2 ? "god" : "villager";
}

/** The day on which he was exiled and stayed. The whole table saw it. */
function dayOfStay(state: State): number | undefined {
  return state.stays.find(({ seat }) => state.roles[seat] === treasureMaster.id)?.round;
}

const card: Skill = {
  id: "card",
  name: { zh: "换牌", en: "Spare card" },
  labels: {
    ask: { zh: "盗宝大师选哪张牌？", en: "Which card does the treasure master take?" },
    verb: { zh: "选", en: "Take" },
    pass: { zh: "不换牌", en: "No card" },
  },
  kind: "choice",
  sheet: { key: "card" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    leeway: () => ({ unbounded: true }),
    turning: {
      of: "holder",
      certain: true,
      statuses: (state) =>
        state.spare.map((role) => ({
          borrowed: { role, round: state.round },
          group: groupBy(state),
        })),
    },
    drops: () => ({
      zh: "不追踪盗宝大师每晚拿哪张牌：每条信息都按任何一张底牌来算，也不从夜里的死讯作推断。",
      en: "The treasure master's card is not followed: each clue allows for any spare card, and nothing is deduced from who died at night.",
    }),
  },
  describeUse: ({ zh, en }) => ({
    zh: `盗宝大师选用${zh}牌`,
    en: `The treasure master takes the ${en}'s card`,
  }),
  cards: ({ spare }) => spare,
  forbidsCard(state, role) {
    // Two spare cards may be alike, and the other of them is not last night's.
    const hasTwin = state.spare.filter((each) => each === role).length > 1;
    return role === useOn(state, "card", state.round - 1)?.card && !hasTwin ? sameCard : null;
  },
  forbidsPass: must(
    "The treasure master must take one of the spare cards each night.",
    "盗宝大师每晚必须选一张底牌。",
  ),
  changes(state, { target, card: role = "" }) {
    const group = groupBy(state);
    const isNews = group !== groupAt(state, target) && state.round === 1;
    const status = { borrowed: { role, round: state.round }, ...(isNews && { group }) };
    return [{ seat: target, by: "card", status, seenBy: [target] }];
  },
};

const secondKnife: Skill = {
  id: "second-knife",
  name: { zh: "多一刀", en: "Second knife" },
  labels: {
    ask: { zh: "盗宝大师再刀谁？", en: "Whom else does the treasure master knife?" },
    verb: { zh: "再刀", en: "Also knife" },
    pass: { zh: "不再刀", en: "No second knife" },
  },
  kind: "knife",
  sheet: { key: "secondKill" },
  aim: "enemy",
  counts: null,
  odds: unnoticed,
  describeUse: ({ zh, en }) => ({
    zh: `盗宝大师再刀${zh}`,
    en: `The treasure master also knifes ${en}`,
  }),
  forbids: (state, _seat, target) =>
    target === targetOn(state, "knife", state.round) ? sameSeat : null,
  strikes: strikesBy("knife"),
};

export const treasureMaster: Role = {
  id: "treasure-master",
  group: "wolf",
  name: { zh: "盗宝大师", en: "Treasure master" },
  otherNames: "盗宝 宝",
  initial: { zh: "宝", en: "TM" },
  summary: {
    zh: "与狼队互不相识。每晚必须从三张底牌里换一张，到下一夜前拥有它的技能，被查验时也显示为它；狼队全部出局后带刀。底牌里没有狼人时是好人。",
    en: "A wolf outside the pack, who takes one of three spare cards each night, and has its skill and checks as it until the next. He has the knife once the pack is out. With no wolf among the cards he is good.",
  },
  single: true,
  inherits: werewolf.id,
  explodes: true,
  spare: {
    count: 3,
    forbids: (spare) =>
      isUsual(spare) || countIn(spare, "god") + countIn(spare, "villager") === 3
        ? null
        : wrongSpare,
    usual: isUsual,
    unusual: {
      zh: "也算上了底牌里没有狼人的发牌（早期赛季的规则）。如果你们的底牌总有一张狼人，请假设底牌里有狼人。",
      en: "Deals with no spare werewolf, as in earlier seasons, are counted too. If your league always leaves one, assume it.",
    },
  },
  call: {
    rank: () => 40,
    news: ({ spare }) => ({ about: "spare", cards: spare }),
    skills: [card],
    question: {
      zh: "这是三张底牌，请选择今晚的一张。",
      en: "These are the spare cards. Take one for tonight.",
    },
  },
  parts: [
    {
      part: "second-knife",
      rank: () => 205,
      unlessHeld: (state) => (dayOfStay(state) === state.round - 1 ? null : noSecondKnife),
      skills: [secondKnife],
      question: { zh: "你要再刀一名玩家吗？", en: "Will you knife a second seat?" },
    },
  ],
  whenExiled(state, seat) {
    const isMasked = borrowedAt(state, seat)?.role === maskedMan.id;
    return isMasked && isLastWolf(state, seat) && dayOfStay(state) === undefined ? "stays" : null;
  },
};
