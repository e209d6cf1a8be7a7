import type { Seat } from "../../../engine/contract.ts";
import type { Choice } from "../rules/choice.ts";
import { inRange } from "../rules/distance.ts";
import { aimed, wishToHurt } from "./aim.ts";
import type { BotContext, BotMove } from "./context.ts";
import { meddle } from "./judgements.ts";
import { paying } from "./worth.ts";

/** `other` is whom the skill is about. */
type Trigger = (bot: BotContext, choice: Choice, other: Seat | null) => BotMove | null;

const always: Trigger = (bot, choice) => paying(bot, choice);

const unlessFriend: Trigger = (bot, choice, other) => {
  return bot.isFriend(other) ? null : paying(bot, choice);
};

/** Two cards from foes beat two from the pile, and one does not. */
const raid: Trigger = (bot, choice) => {
  const move = aimed({ choice }, (seat) => wishToHurt(bot, seat));
  return move?.targets?.length === 2 ? move : null;
};

const bareChested: Trigger = (bot, choice) => {
  const canSlash = inRange(bot.knowledge, bot.seat).some((seat) => bot.isFoe(seat));
  return (canSlash && bot.holds("slash") > 0) || bot.holds("duel") > 0 ? { choice } : null;
};

const redirect: Trigger = (bot, choice) => {
  return aimed(paying(bot, choice, 8), (seat) => 0.5 + wishToHurt(bot, seat));
};

const stoneAxe: Trigger = (bot, choice, other) => {
  if (other === null || !bot.isFoe(other)) return null;
  return paying(bot, choice, bot.at(other).hp <= 1 ? 16 : 8);
};

/** It spares a friend, and strips a foe whom one wound would hardly trouble. */
const iceSword: Trigger = (bot, choice, other) => {
  if (other === null) return null;
  const { hp, equipment } = bot.at(other);
  return bot.isFriend(other) || (hp > 2 && equipment.length > 1) ? { choice } : null;
};

/** A skill that is not named here does its owner nothing but good. */
const triggers: Partial<Record<string, Trigger>> = {
  meddle,
  raid,
  redirect,
  "bare-chested": bareChested,
  "stone-axe": stoneAxe,
  "ice-sword": iceSword,
  payback: unlessFriend,
  unyielding: unlessFriend,
  "iron-cavalry": unlessFriend,
  "qilin-bow": unlessFriend,
};

export function invoke(
  bot: BotContext,
  choices: readonly Choice[],
  other: Seat | null,
): BotMove | null {
  for (const choice of choices) {
    const move = (triggers[choice.as] ?? always)(bot, choice, other);
    if (move) return move;
  }
  return null;
}
