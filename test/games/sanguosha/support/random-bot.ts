import type { Bot } from "../../../../services/engine/bots/bot.ts";
import type { Seat } from "../../../../services/engine/contract.ts";
import { type Dice, drawOne, shuffle } from "../../../../services/engine/dice.ts";
import type { Among, Choice } from "../../../../services/games/sanguosha/rules/choice.ts";
import type { Command } from "../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import type { Prompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";

function someOf<Item>({ from, least, most }: Among<Item>, dice: Dice): Item[] {
  return shuffle(from, dice).slice(0, least + dice(Math.min(most, from.length) - least + 1));
}

export function takenAtRandom(
  seat: Seat,
  { as, via, cards, targets }: Choice,
  dice: Dice,
): Command {
  const seats = [...targets.fixed, ...someOf(targets, dice)];
  return { type: "choose", seat, as, via, cards: someOf(cards, dice), targets: seats };
}

/** The yardstick: each legal choice, and declining, is as likely as any other. */
export const randomBot: Bot<State, Command, Fact, Prompt> = {
  answer({ seat, prompts: [prompt], answers }, dice) {
    if (prompt?.type !== "choose" || answers.some((answer) => answer.seat === seat)) return null;
    const picked = drawOne([...prompt.choices, ...(prompt.mayPass ? [null] : [])], dice);
    return picked ? takenAtRandom(seat, picked, dice) : { type: "pass" };
  },
};
