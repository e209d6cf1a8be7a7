import type { CardName } from "../../../rules/deck.ts";
import { arrowRain } from "./arrow-rain.ts";
import { blueSteelSword } from "./blue-steel-sword.ts";
import { borrowedWeapon } from "./borrowed-weapon.ts";
import { cancelAll } from "./cancel-all.ts";
import type { CardRule } from "./card.ts";
import { crescentBlade } from "./crescent-blade.ts";
import { crossbow } from "./crossbow.ts";
import { dodge } from "./dodge.ts";
import { duel } from "./duel.ts";
import { eightTrigrams } from "./eight-trigrams.ts";
import { harvest } from "./harvest.ts";
import { iceSword } from "./ice-sword.ts";
import { indulgence } from "./indulgence.ts";
import { lightning } from "./lightning.ts";
import { mounts } from "./mounts.ts";
import { peach } from "./peach.ts";
import { peachGarden } from "./peach-garden.ts";
import { qilinBow } from "./qilin-bow.ts";
import { renwangShield } from "./renwang-shield.ts";
import { sabotage } from "./sabotage.ts";
import { serpentSpear } from "./serpent-spear.ts";
import { skyHalberd } from "./sky-halberd.ts";
import { slash } from "./slash.ts";
import { somethingFromNothing } from "./something-from-nothing.ts";
import { southInvasion } from "./south-invasion.ts";
import { stealing } from "./stealing.ts";
import { stoneAxe } from "./stone-axe.ts";
import { twinSwords } from "./twin-swords.ts";

/** A function, because the cards and the rules that they call on import each other. */
export function cardRules(): CardRule[] {
  return [
    slash,
    dodge,
    peach,
    sabotage,
    stealing,
    duel,
    borrowedWeapon,
    somethingFromNothing,
    cancelAll,
    southInvasion,
    arrowRain,
    peachGarden,
    harvest,
    indulgence,
    lightning,
    crossbow,
    blueSteelSword,
    twinSwords,
    iceSword,
    crescentBlade,
    serpentSpear,
    stoneAxe,
    skyHalberd,
    qilinBow,
    eightTrigrams,
    renwangShield,
    ...mounts,
  ];
}

let byName: Map<CardName, CardRule> | undefined;

export function ruleOf(name: CardName): CardRule {
  byName ??= new Map(cardRules().map((rule) => [rule.id, rule]));
  const rule = byName.get(name);
  if (!rule) throw new Error(`There is no card "${name}".`);
  return rule;
}
