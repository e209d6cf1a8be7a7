import type { MomentKind, NamedItem, UsualSearch } from "../../../../engine/teaching/teaching.ts";
import { cardRules } from "../../packs/standard/cards/index.ts";
import { standardGenerals } from "../../packs/standard/generals/index.ts";

function named({ id, name }: NamedItem): NamedItem {
  return { id, name };
}

export const generals = standardGenerals().map(named);

const skills = standardGenerals().flatMap((general) => general.skills);
const equipment = cardRules().filter(({ ability }) => ability);
const tricks = cardRules()
  .filter(({ id, kind }) => (kind === "trick" || kind === "delayed") && id !== "cancel-all")
  .map(named);
const abilities = [...skills, ...equipment].map(named);

const harmful = ["slash", "duel", "south-invasion", "arrow-rain", "lightning"];
const harms = [...cardRules(), ...skills]
  .filter(({ id }) => [...harmful, "unyielding", "deception"].includes(id))
  .map(named);

const aimed = { by: true, on: true };
const suffered = { by: false, on: true };

export const kinds: readonly MomentKind[] = [
  { id: "kill", name: { zh: "击杀", en: "Kill" }, ...aimed },
  { id: "death", name: { zh: "阵亡", en: "Death" }, ...suffered },
  { id: "dying", name: { zh: "濒死", en: "Dying" }, ...suffered },
  { id: "rescue", name: { zh: "濒死救援", en: "Rescue" }, ...aimed },
  { id: "damage", name: { zh: "造成伤害", en: "Damage" }, ...aimed, subjects: harms },
  { id: "slash", name: { zh: "出杀", en: "Slash" }, ...aimed },
  { id: "trick", name: { zh: "使用锦囊", en: "Trick" }, ...aimed, subjects: tricks },
  { id: "cancel", name: { zh: "无懈可击", en: "Cancel All" }, ...aimed, subjects: tricks },
  { id: "skill", name: { zh: "发动技能", en: "Skill" }, ...aimed, subjects: abilities },
];

export const usualSearches: readonly UsualSearch[] = [
  {
    name: { zh: "主公杀忠臣", en: "The Lord killed a Minister" },
    query: { moment: "kill", by: "lord", on: "minister" },
  },
  {
    name: { zh: "内奸救主公", en: "The Usurper saved the Lord" },
    query: { moment: "rescue", by: "usurper", on: "lord" },
  },
  {
    name: { zh: "误杀队友", en: "A friend killed" },
    query: { moment: "kill", relation: "friend" },
  },
  {
    name: { zh: "救了对手", en: "An enemy saved" },
    query: { moment: "rescue", relation: "foe" },
  },
  {
    name: { zh: "首轮阵亡", en: "A death in round 1" },
    query: { moment: "death", round: "1" },
  },
  {
    name: { zh: "被闪电劈中", en: "Lightning struck" },
    query: { moment: "damage", what: "lightning" },
  },
];
