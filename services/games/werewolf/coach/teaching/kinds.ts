import {
  type MomentKind,
  type NamedItem,
  search,
  type UsualSearch,
} from "../../../../engine/teaching/teaching.ts";
import { builtInRoles } from "../../roles/index.ts";
import type { Skill } from "../../roles/skill.ts";
import { builtInSkills, daySkills, seatCountOf } from "../../rules/skills/index.ts";

export const roles: readonly NamedItem[] = builtInRoles.map(({ id, name }) => ({ id, name }));

const aimed = { by: true, on: true };
const done = { by: true, on: false };
const suffered = { by: false, on: true };
const general = { by: false, on: false };

const skills: readonly NamedItem[] = builtInSkills.map(({ id, name }) => ({ id, name }));

function kindOf(skill: Skill): MomentKind {
  const { id, name, cards } = skill;
  if (cards) return { id, name, ...done, subjects: roles };
  return { id, name, ...(seatCountOf(skill).most === 0 ? done : aimed) };
}

export const kinds: readonly MomentKind[] = [
  ...builtInSkills.map(kindOf),
  { id: "custom-skill", name: { zh: "自定义身份的技能", en: "A custom role's skill" }, ...aimed },
  {
    id: "moved",
    name: { zh: "技能被转移", en: "A skill landed elsewhere" },
    ...aimed,
    subjects: skills,
  },
  { id: "turned", name: { zh: "变成狼人", en: "Became a wolf" }, ...suffered },
  { id: "night-death", name: { zh: "夜间出局", en: "Death at night" }, ...suffered },
  { id: "peaceful-night", name: { zh: "平安夜", en: "Peaceful night" }, ...general },
  { id: "stood", name: { zh: "上警", en: "Stood for sheriff" }, ...done },
  { id: "withdrew", name: { zh: "退水", en: "Withdrew" }, ...done },
  { id: "sheriff-ballot", name: { zh: "警长投票", en: "Ballot for sheriff" }, ...aimed },
  { id: "elected", name: { zh: "当选警长", en: "Won the badge" }, ...done },
  { id: "badge-passed", name: { zh: "移交警徽", en: "Passed the badge" }, ...aimed },
  { id: "badge-torn", name: { zh: "撕警徽", en: "Tore the badge" }, ...done },
  { id: "claimed", name: { zh: "起跳", en: "Claimed a role" }, ...done, subjects: roles },
  { id: "false-claim", name: { zh: "假跳", en: "Claimed falsely" }, ...done, subjects: roles },
  { id: "ballot", name: { zh: "放逐投票", en: "Exile ballot" }, ...aimed },
  { id: "abstention", name: { zh: "弃票", en: "Abstained" }, ...done },
  { id: "tie", name: { zh: "平票PK", en: "Tie and runoff" }, ...general },
  { id: "exiled", name: { zh: "被放逐", en: "Exiled" }, ...suffered },
  { id: "exile-moved", name: { zh: "放逐被转移", en: "Left in another's place" }, ...suffered },
  ...daySkills.map(({ id, name, namesSeat }) => ({ id, name, ...(namesSeat ? aimed : done) })),
  { id: "shot", name: { zh: "开枪", en: "Shot" }, ...aimed },
  { id: "duelled", name: { zh: "骑士决斗", en: "Duel" }, ...aimed },
  { id: "took", name: { zh: "自爆带人", en: "Exploded and took a seat" }, ...aimed },
  { id: "exploded", name: { zh: "自爆", en: "Exploded" }, ...done },
  { id: "disqualified", name: { zh: "违规判离", en: "Disqualified" }, ...suffered },
];

export const usualSearches: readonly UsualSearch[] = [
  search("女巫毒到神", "The witch poisoned a god", { moment: "poison", on: "god" }),
  search("狼人拿到警徽", "A wolf won the badge", { moment: "elected", by: "wolf" }),
  search("首夜用解药", "A save on night 1", { moment: "antidote", round: "1" }),
  search("狼人自刀", "The pack knifed a wolf", { moment: "knife", on: "wolf" }),
  search("首夜查杀", "A wolf found on night 1", { moment: "check", on: "wolf", round: "1" }),
  search("悍跳预言家", "A wolf claimed seer", { moment: "false-claim", by: "wolf", what: "seer" }),
  search("预言家被放逐", "The seer was exiled", { moment: "exiled", onRole: "seer" }),
  search("好人开枪带走好人", "A good seat shot a good seat", {
    moment: "shot",
    by: "god,villager",
    relation: "friend",
  }),
];
