import { refusal } from "../../../engine/refusal.ts";
import { poisonProof } from "../rules/skills/effects.ts";
import type { DaySkill } from "./day-skill.ts";
import type { Role } from "./role.ts";

const notShown = refusal(
  "not-shown",
  "The detective accuses only on the day that he shows his card.",
  "侦探只能在翻牌的当天指认。",
);

const investigate: DaySkill = {
  id: "investigate",
  name: { zh: "侦探翻牌", en: "Show the detective's card" },
  moment: "speeches",
  sheetKey: "accuse",
  aim: null,
  counts: null,
  describeUse: () => ({
    zh: "将在发言结束后指认一人",
    en: "will accuse a seat after the speeches",
  }),
  outcome: ({ rules }) => ({ takesBadge: rules.sheriff, bars: [{ from: "explosion" }] }),
};

const accuse: DaySkill = {
  id: "accuse",
  name: { zh: "指认", en: "Accuse" },
  moment: "accusation",
  namesSeat: true,
  sheetKey: "accuse",
  aim: "enemy",
  counts: "hit",
  describeUse: ({ zh, en }) => ({ zh: `指认${zh}`, en: `accuses ${en}` }),
  forbids({ declarations, round }) {
    const isShown = declarations.some((use) => use.skill === investigate.id && use.round === round);
    return isShown ? null : notShown;
  },
  outcome: (_state, { target }) => ({ accuses: target }),
};

export const detective: Role = {
  id: "detective",
  group: "god",
  name: { zh: "侦探", en: "Detective" },
  initial: { zh: "侦", en: "De" },
  summary: {
    zh: "整局一次，在白天发言顺序确定后翻牌并拿走警徽，当天狼人不能自爆；发言结束后必须指认一人出局，当天不投票。不怕毒。",
    en: "Once, in a day's speeches, may show his card and take the badge, and no wolf explodes that day. He must then accuse a seat, which leaves with no vote. Poison does not hurt him.",
  },
  single: true,
  call: { rank: () => 740, skills: [], onlyToIdentify: true },
  daySkills: [investigate, accuse],
  survives: poisonProof,
};
