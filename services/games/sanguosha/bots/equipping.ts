import { equippedIn } from "../packs/standard/cards/equipment.ts";
import { ruleOf } from "../packs/standard/cards/index.ts";
import type { Choice } from "../rules/choice.ts";
import { type CardName, cardOf } from "../rules/deck.ts";
import { distancesFrom } from "../rules/distance.ts";
import { wishToHurt } from "./aim.ts";
import type { Mind, Move } from "./mind.ts";
import { paying, worthOfName } from "./worth.ts";

/** A weapon is as good as the best target that it reaches, and then as its own effect. */
function meritOf(mind: Mind, name: CardName): number {
  const range = ruleOf(name).ability?.range;
  if (range === undefined) return worthOfName(name);
  const reached = distancesFrom(mind.knowledge, mind.seat).filter(([, steps]) => steps <= range);
  const wish = Math.max(0, ...reached.map(([seat]) => wishToHurt(mind, seat)));
  const blows = name === "crossbow" ? Math.max(1, mind.holds("slash")) : 1;
  return 2 * wish * blows + worthOfName(name) + range / 4;
}

/** It fills an empty slot, and replaces a piece only with a better one, or to draw for it. */
export function equip(mind: Mind, choice: Choice): Move | null {
  const name = choice.as as CardName;
  const [worn] = equippedIn(mind.knowledge, mind.seat, ruleOf(name).slot);
  const isGain =
    worn === undefined ||
    mind.has("warrior-lady") ||
    meritOf(mind, name) > meritOf(mind, cardOf(worn).name);
  return isGain ? paying(mind, choice) : null;
}
