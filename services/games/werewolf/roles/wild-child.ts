import { deathOf } from "../rules/seats.ts";
import { firstNightOnly, must, unlessOther } from "../rules/skills/limits.ts";
import { lastUse } from "../rules/skills/uses.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const asWerewolf = { group: "wolf", card: { role: werewolf.id, group: "wolf", count: 1 } } as const;

const idol: Skill = {
  id: "idol",
  name: { zh: "野孩子的榜样", en: "Idol" },
  labels: {
    ask: { zh: "野孩子选谁当榜样？", en: "Who is the wild child's idol?" },
    verb: { zh: "榜样是", en: "My idol is" },
    pass: { zh: "不选", en: "No idol" },
  },
  kind: "bond",
  tag: { name: { zh: "榜样", en: "idol" }, until: "end" },
  sheet: { key: "idol" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    turning: {
      of: "holder",
      statuses: ({ deaths, doomed }) =>
        deaths.length > 0 || doomed ? [{ group: "wolf" }, asWerewolf] : [],
    },
    drops: () => ({
      zh: "不追踪野孩子的榜样：有人出局之后，每条信息都按他可能已变狼、也可能没变来算。",
      en: "The wild child's idol is not followed: once a seat is out, each clue allows that he has turned, and that he has not.",
    }),
  },
  describeUse: ({ zh, en }) => ({
    zh: `野孩子选${zh}为榜样`,
    en: `The wild child takes ${en} as his idol`,
  }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
  forbidsPass: must("On night 1 the wild child must pick an idol.", "野孩子第1夜必须选一位榜样。"),
};

export const wildChild: Role = {
  id: "wild-child",
  group: "villager",
  name: { zh: "野孩子", en: "Wild child" },
  otherNames: "野孩",
  initial: { zh: "野", en: "WC" },
  summary: {
    zh: "第1夜必须选一位榜样；榜样出局而自己还在场时变成狼人，从下一夜起与狼队一起睁眼。",
    en: "On night 1 must pick an idol. If he outlives it he turns werewolf, and wakes with the pack from the next night.",
  },
  single: true,
  call: {
    rank: () => 120,
    unlessHeld: firstNightOnly,
    skills: [idol],
    question: { zh: "请选择你的榜样。", en: "Choose your idol." },
  },
  turns(state, left) {
    const act = lastUse(state, idol.id);
    const [seat] = act?.seats ?? [];
    if (!act || seat === undefined || left.includes(act.target) || !left.includes(seat))
      return null;
    const { card, group } = state.statuses[seat] ?? {};
    if (card?.role === werewolf.id || state.disqualified.includes(seat)) return null;
    // An election may come before the death is announced, and he must not learn of it by turning.
    if (!deathOf(state, act.target)) {
      return group ? null : { seat, by: idol.id, status: { group: "wolf" }, seenBy: [] };
    }
    return { seat, by: idol.id, status: asWerewolf, seenBy: [seat] };
  },
};
