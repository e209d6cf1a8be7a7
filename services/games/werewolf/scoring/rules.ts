import type { SchemePreset, ScoringRule } from "../../../league/points/replies.ts";
import { byTotal, plainScheme, priced } from "../../../league/points/scheme.ts";
import { loss, survival, win } from "../../../league/points/scoring.ts";

function ballot(id: string, zh: string, en: string): ScoringRule {
  return { id, column: "vote", name: { zh, en }, repeats: true };
}

function hit(id: string, zh: string, en: string): ScoringRule {
  const name = { zh: `毒、枪、决斗命中${zh}`, en: `Poison, shot or duel on ${en}` };
  return { id, column: "behaviour", name, repeats: true };
}

export const rules: readonly ScoringRule[] = [
  win,
  loss,
  { id: "win-as-good", column: "result", name: { zh: "好人获胜另加", en: "Extra for a good win" } },
  {
    id: "win-as-wolves",
    column: "result",
    name: { zh: "狼人获胜另加", en: "Extra for a wolves' win" },
  },
  ballot("right-ballot", "好人放逐票投中狼人", "A good player's ballot on a wolf"),
  ballot("wrong-ballot", "好人放逐票投给好人", "A good player's ballot on another"),
  ballot(
    "wrong-beyond-right",
    "胜局中，错票多于对票的部分",
    "In a win: a wrong ballot beyond the right ones",
  ),
  ballot(
    "right-beyond-wrong",
    "败局中，对票多于错票的部分",
    "In a loss: a right ballot beyond the wrong ones",
  ),
  hit("hit-wolf", "狼人", "a wolf"),
  hit("hit-villager", "平民", "a villager"),
  hit("hit-god", "神职", "a god"),
  { id: "elected", column: "behaviour", name: { zh: "当选警长", en: "Elected sheriff" } },
  survival,
];

export const huashan: SchemePreset = {
  id: "huashan",
  name: { zh: "华山论剑", en: "Huashan Lunjian" },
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
    },
    awards: { mvp: 2, svp: 1.5, scapegoat: -1 },
    fouls: { least: 0.5, most: 3 },
    ranking: byTotal,
  },
};

export const jingcheng: SchemePreset = {
  id: "jingcheng",
  name: { zh: "京城大师赛", en: "Beijing Masters" },
  about: {
    zh: "胜 5 分，负 0 分；投票、行为、特殊和违规分由法官填写。",
    en: "5 for a win, 0 for a loss. The judge fills in vote, behaviour, special and foul points.",
  },
  scheme: plainScheme,
};
