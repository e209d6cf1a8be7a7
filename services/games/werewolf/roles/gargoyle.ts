import { unlessOther } from "../rules/skills/limits.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const inspect: Skill = {
  id: "inspect",
  name: { zh: "窥视", en: "Inspection" },
  labels: {
    ask: { zh: "石像鬼验谁？", en: "Whom does the gargoyle inspect?" },
    verb: { zh: "验", en: "Inspect" },
    pass: { zh: "不验", en: "No inspection" },
  },
  kind: "check",
  sheet: { key: "inspect" },
  aim: "unknown",
  counts: null,
  odds: unnoticed,
  describeUse: ({ zh, en }) => ({ zh: `石像鬼验${zh}`, en: `The gargoyle inspects ${en}` }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
  shows: "card",
};

export const gargoyle: Role = {
  id: "gargoyle",
  group: "wolf",
  name: { zh: "石像鬼", en: "Gargoyle" },
  otherNames: "石像",
  initial: { zh: "鬼", en: "Ga" },
  summary: {
    zh: "与狼队互不相识，每晚查验一人的具体身份；狼队全部出局后带刀。",
    en: "A wolf outside the pack, who sees one card a night and has the knife once the pack is out.",
  },
  single: true,
  inherits: werewolf.id,
  call: {
    // Last, when even on night 1 the judge knows every card.
    rank: () => 800,
    skills: [inspect],
    question: { zh: "请选择今晚要查验的玩家。", en: "Choose whom to inspect tonight." },
  },
};
