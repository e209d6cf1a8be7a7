import type { ScoringRule } from "../../../league/points/replies.ts";
import { loss, survival, win } from "../../../league/points/scoring.ts";

function ballot(id: string, zh: string, en: string): ScoringRule {
  return { id, column: "vote", name: { zh, en }, repeats: true };
}

function hit(id: string, zh: string, en: string): ScoringRule {
  const name = {
    zh: `神职技能命中${zh}`,
    en: `A god's skill hits ${en}`,
  };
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
  {
    id: "win-as-other",
    column: "result",
    name: { zh: "第三方获胜另加", en: "Extra for a third side's win" },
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
  {
    id: "election-explosion",
    column: "behaviour",
    name: { zh: "胜局中，警上首个自爆", en: "In a win: the first to explode in the election" },
  },
  {
    id: "knifed-before-voting",
    column: "special",
    name: {
      zh: "败局中，自爆后被刀且未曾投票",
      en: "In a loss: knifed after an explosion, before any exile vote",
    },
  },
  {
    id: "disqualified",
    column: "foul",
    name: { zh: "被判违规（本局只计此项）", en: "Disqualified (nothing else counts)" },
    exclusive: true,
  },
];
