import { refusal } from "../../../engine/refusal.ts";
import { firstNightOnly, must, unlessGoodBesideWolf } from "../rules/skills/limits.ts";
import type { CallPart } from "./call.ts";
import { unnoticed } from "./odds.ts";
import type { Skill } from "./skill.ts";

const noPuppet = refusal(
  "no-puppet",
  "By this match's rules, the pack makes no puppet.",
  "按本局规则，狼队不选傀儡。",
);

const puppetStatus = { group: "wolf", powerless: true } as const;

const puppet: Skill = {
  id: "puppet",
  name: { zh: "傀儡", en: "Puppet" },
  labels: {
    ask: { zh: "狼队选谁做傀儡？", en: "Who is the puppet?" },
    verb: { zh: "傀儡是", en: "The puppet is" },
    pass: { zh: "不选", en: "No puppet" },
  },
  kind: "bond",
  sheet: { key: "puppet" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    turning: { of: "neighbour", statuses: () => [puppetStatus] },
    drops: () => ({
      zh: "不追踪傀儡是谁：胜负判定和夜里的死讯，都按任何一名好人可能是傀儡来算。",
      en: "The puppet is not followed: in each win check and each night, any good seat may be the one.",
    }),
  },
  describeUse: ({ zh, en }) => ({
    zh: `狼队选${zh}为傀儡`,
    en: `The pack makes a puppet of ${en}`,
  }),
  needs: "sides",
  forbids: (state, _seat, target) => unlessGoodBesideWolf(state, target),
  forbidsPass: must(
    "On night 1 the pack must make a puppet of a good seat next to a wolf.",
    "狼队第1夜必须选一名与狼人相邻的好人做傀儡。",
  ),
  changes(_state, { target, seats }) {
    return [{ seat: target, by: "puppet", status: puppetStatus, seenBy: seats }];
  },
};

/** 傀儡 is a state and not a card: a good seat that is of the wolves from night 1, and is never told. */
export const puppetCall: CallPart = {
  part: "puppet",
  rank: () => 201,
  unlessHeld: (state) => (state.rules.puppet ? firstNightOnly(state) : noPuppet),
  skills: [puppet],
  address: { zh: "狼人", en: "Werewolves" },
  question: {
    zh: "请在狼人的邻座里选一名好人做傀儡。",
    en: "Choose a good seat next to a wolf as your puppet.",
  },
};
