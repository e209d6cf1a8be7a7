import { equippedIn } from "../packs/standard/cards/equipment.ts";
import { ruleOf } from "../packs/standard/cards/index.ts";
import type { Choice } from "../rules/choice.ts";
import { type CardName, cardOf } from "../rules/deck.ts";
import { distancesFrom } from "../rules/distance.ts";
import { wishToHurt } from "./aim.ts";
import type { BotContext, BotMove } from "./context.ts";
import { paying, worthOfName } from "./worth.ts";

/** A weapon is as good as the best target that it reaches, and then as its own effect. */
function meritOf(bot: BotContext, name: CardName): number {
  const range = ruleOf(name).ability?.range;
  if (range === undefined) return worthOfName(name);
  const reached = distancesFrom(bot.knowledge, bot.seat).filter(([, steps]) => steps <= range);
  const wish = Math.max(0, ...reached.map(([seat]) => wishToHurt(bot, seat)));
  const blows = name === "crossbow" ? Math.max(1, bot.holds("slash")) : 1;
  return 2 * wish * blows + worthOfName(name) + range / 4;
}

/** It fills an empty slot, and replaces a piece only with a better one, or to draw for it. */
export function equip(bot: BotContext, choice: Choice): BotMove | null {
  const name = choice.as as CardName;
  const [worn] = equippedIn(bot.knowledge, bot.seat, ruleOf(name).slot);
  const isGain =
    worn === undefined ||
    bot.has("warrior-lady") ||
    meritOf(bot, name) > meritOf(bot, cardOf(worn).name);
  return isGain ? paying(bot, choice) : null;
}
