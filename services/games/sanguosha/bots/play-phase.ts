import { ruleOf } from "../packs/standard/cards/index.ts";
import type { Choice } from "../rules/choice.ts";
import { cardNames } from "../rules/deck.ts";
import * as actions from "./action-tactics.ts";
import * as cards from "./card-tactics.ts";
import type { BotContext, BotMove, Tactic } from "./context.ts";

/**
 * A turn, in order: gain cards, arm, strip the foes, strike, and make use of what is left. After
 * each move the bot starts from the top again.
 */
const routine: readonly (readonly [as: string, tactic: Tactic])[] = [
  ["something-from-nothing", cards.always],
  ["peach", cards.peach],
  ["medicine", actions.medicine],
  ["harvest", cards.harvest],
  ["equipment", cards.equip],
  ["stealing", cards.plunder],
  ["indulgence", cards.indulgence],
  ["sabotage", cards.plunder],
  ["borrowed-weapon", cards.borrowedWeapon],
  ["peach-garden", cards.peachGarden],
  ["south-invasion", cards.areaAttack],
  ["arrow-rain", cards.areaAttack],
  ["sow-discord", actions.sowDiscord],
  ["duel", cards.duel],
  ["slash", cards.slash],
  ["deception", actions.deception],
  ["marriage", actions.marriage],
  ["lightning", cards.lightning],
  ["balance", actions.balance],
  ["self-injury", actions.selfInjury],
  ["benevolence", actions.benevolence],
];

function kindOf({ as }: Choice): string {
  const name = cardNames.find((each) => each === as);
  return name && ruleOf(name).slot ? "equipment" : as;
}

/** Null ends the phase. */
export function play(bot: BotContext, choices: readonly Choice[]): BotMove | null {
  const kinds = choices.map(kindOf);
  for (const [kind, tactic] of routine) {
    if (!kinds.includes(kind)) continue;
    for (const choice of choices.filter((_, index) => kinds[index] === kind)) {
      const move = tactic(bot, choice);
      if (move) return move;
    }
  }
  return null;
}
