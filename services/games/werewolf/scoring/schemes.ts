import type { SchemePreset } from "../../../league/points/replies.ts";
import { byTotal, plainScheme, priced } from "../../../league/points/scheme.ts";
import { huashan, jingcheng, jingchengOpen } from "../leagues.ts";

const disqualified = priced(-3);
const sharedRanks = { ...byTotal, tieBreaks: [] };

/** The first is a new season's, unless another is chosen. */
export const schemePresets: readonly [SchemePreset, ...SchemePreset[]] = [
  {
    id: huashan.id,
    name: huashan.name,
    about: {
      zh: "胜 5 分；投票和技能按记录自动计分；MVP +2，SVP +1.5，背锅 -1。",
      en: "5 for a win. Ballots and skills are scored from the record. MVP +2, SVP +1.5, scapegoat -1.",
    },
    scheme: {
      prices: {
        win: priced(5),
        "wrong-beyond-right": priced(-1),
        "right-beyond-wrong": priced(1, 3),
        "hit-wolf": priced(0.5),
        "hit-villager": priced(-0.5),
        "hit-god": priced(-1),
        "election-explosion": priced(-1),
        "knifed-before-voting": priced(0.5),
        disqualified,
      },
      awards: { mvp: 2, svp: 1.5, scapegoat: -1 },
      fouls: { least: 0.5, most: 3 },
      ranking: { ...byTotal, tieBreaks: [...byTotal.tieBreaks, "bestDay"] },
    },
  },
  {
    id: jingchengOpen.id,
    name: jingchengOpen.name,
    about: {
      zh: "胜 5 分，负 0 分；投票、行为、特殊和违规分由法官填写。",
      en: "5 for a win, 0 for a loss. The judge fills in vote, behaviour, special and foul points.",
    },
    scheme: {
      ...plainScheme,
      prices: { ...plainScheme.prices, disqualified },
      ranking: sharedRanks,
    },
  },
  {
    id: jingcheng.id,
    name: jingcheng.name,
    about: {
      zh: "狼人胜 1.5 分，好人胜 1 分，负 -1 分。",
      en: "1.5 for a wolf's win, 1 for a good win, -1 for a loss.",
    },
    scheme: {
      ...plainScheme,
      prices: { win: priced(1), "win-as-wolves": priced(0.5), loss: priced(-1), disqualified },
      ranking: sharedRanks,
    },
  },
];
