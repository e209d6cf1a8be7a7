import type { DaySkill } from "./day-skill.ts";
import type { Role } from "./role.ts";

const debate: DaySkill = {
  id: "debate",
  name: { zh: "辩论", en: "Debate" },
  moment: "speeches",
  namesSeat: true,
  sheetKey: "debate",
  aim: "enemy",
  counts: null,
  describeUse: ({ zh, en }) => ({ zh: `与${zh}辩论`, en: `debates ${en}` }),
  outcome: (_state, { target }) => ({ debates: target }),
  settled({ sheriff }, { seat, target }, won) {
    if (!won || target === undefined) return { bars: [{ from: "ballot", seat }] };
    return {
      takesBadge: sheriff === target,
      bars: [
        { from: "speech", seat: target },
        { from: "ballot", seat: target },
      ],
    };
  },
};

export const debater: Role = {
  id: "debater",
  group: "god",
  name: { zh: "杠精", en: "Debater" },
  initial: { zh: "杠", en: "Db" },
  summary: {
    zh: "整局一次，在白天发言时翻牌，与另一名玩家辩论三分钟，再由全场暗投：过半则对方当天不能发言和投票，警徽归自己；否则自己当天不能投票。",
    en: "Once, in a day's speeches, shows his card and debates another speaker. With over half of a secret vote, the other loses that day's speech, ballots and any badge to him; otherwise he loses that day's ballots.",
  },
  single: true,
  call: { rank: () => 750, skills: [], onlyToIdentify: true },
  daySkills: [debate],
};
