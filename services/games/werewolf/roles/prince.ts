import type { DaySkill } from "./day-skill.ts";
import type { Role } from "./role.ts";

const voidVote: DaySkill = {
  id: "void-vote",
  name: { zh: "逆转投票", en: "Void the vote" },
  moment: "ballots",
  sheetKey: "voided",
  aim: null,
  counts: null,
  describeUse: () => ({ zh: "要求重新投票", en: "calls for a new vote" }),
  outcome: () => ({ voidsVote: true }),
};

export const prince: Role = {
  id: "prince",
  group: "god",
  name: { zh: "定序王子", en: "Prince" },
  otherNames: "王子 定序",
  initial: { zh: "序", en: "Pr" },
  summary: {
    zh: "整局一次，在当天首次放逐票型公布后翻牌，使这次投票作废；他发言后全场重新投票。",
    en: "Once, when a day's first exile ballots are shown, may show his card to void the vote. He speaks, and all vote afresh.",
  },
  single: true,
  call: { rank: () => 730, skills: [], onlyToIdentify: true },
  daySkills: [voidVote],
};
