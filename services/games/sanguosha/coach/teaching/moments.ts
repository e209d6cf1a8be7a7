import type { Seat } from "../../../../engine/contract.ts";
import type {
  Happening,
  MomentKind,
  NamedItem,
  UsualSearch,
} from "../../../../engine/teaching/teaching.ts";
import { search } from "../../../../engine/teaching/teaching.ts";
import { cardRules, ruleOf } from "../../packs/standard/cards/index.ts";
import { standardGenerals } from "../../packs/standard/generals/index.ts";
import type { Fact } from "../../rules/facts.ts";
import { playerAt } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";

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
  search("主公杀忠臣", "The Lord killed a Minister", {
    moment: "kill",
    by: "lord",
    on: "minister",
  }),
  search("内奸救主公", "The Usurper saved the Lord", {
    moment: "rescue",
    by: "usurper",
    on: "lord",
  }),
  search("误杀队友", "A friend killed", { moment: "kill", relation: "friend" }),
  search("救了对手", "An enemy saved", { moment: "rescue", relation: "foe" }),
  search("首轮阵亡", "A death in round 1", { moment: "death", round: "1" }),
  search("被闪电劈中", "Lightning struck", { moment: "damage", what: "lightning" }),
];

/** One for each target, or one with none. */
function perTarget(kind: string, seat: Seat, targets: readonly Seat[], what?: string): Happening[] {
  const each = targets.length > 0 ? targets : [null];
  return each.map((on) => ({ kind, by: [seat], on, what }));
}

export function happenings(fact: Fact, before: State): Happening[] {
  switch (fact.type) {
    case "used": {
      const { kind } = ruleOf(fact.name);
      if (fact.name === "slash") return perTarget("slash", fact.seat, fact.targets);
      if ((kind !== "trick" && kind !== "delayed") || fact.name === "cancel-all") return [];
      // A trick that falls on the whole table is one moment, aimed at nobody.
      const isAimed = ruleOf(fact.name).targetsOf === undefined;
      return perTarget("trick", fact.seat, isAimed ? fact.targets.slice(0, 1) : [], fact.name);
    }
    case "invoked":
      return perTarget("skill", fact.seat, fact.targets, fact.skill);
    case "countered":
      return perTarget("cancel", fact.seat, [fact.target], fact.trick);
    case "damaged": {
      const by = fact.source === null ? [] : [fact.source];
      return [{ kind: "damage", by, on: fact.seat, what: fact.cause }];
    }
    case "healed": {
      const wasDying = playerAt(before, fact.seat).hp <= 0;
      return wasDying ? [{ kind: "rescue", by: [fact.by], on: fact.seat }] : [];
    }
    case "dying":
      return [{ kind: "dying", by: [], on: fact.seat }];
    case "died": {
      const death = { kind: "death", by: [], on: fact.seat };
      return fact.killer === null
        ? [death]
        : [death, { ...death, kind: "kill", by: [fact.killer] }];
    }
    default:
      return [];
  }
}
