import { drawOne } from "../../dice.ts";
import type { Bot } from "../../live/bot.ts";
import type { Command } from "../commands.ts";
import type { Fact } from "../facts.ts";
import { findPrompt, type Prompt } from "../prompts.ts";
import type { State } from "../state.ts";

/** Picks at random among the legal choices, once a wait. */
export const bot: Bot<State, Command, Fact, Prompt> = {
  answer({ seat, prompts, answers }, dice) {
    if (answers.some((answer) => answer.seat === seat)) return null;
    const act = findPrompt(prompts, "act");
    const vote = findPrompt(prompts, "vote");
    const heirs = findPrompt(prompts, "pass-badge")?.heirs;
    const order = drawOne(findPrompt(prompts, "order")?.orders ?? [], dice);
    const target = drawOne((act ?? vote)?.targets ?? heirs ?? [], dice) ?? null;
    if (act && target !== null) return { type: "act", skill: act.skill, target };
    if (vote) return { type: "vote", ballots: { [seat]: target } };
    if (heirs) return { type: "pass-badge", to: target };
    if (order) return { type: "order", first: order.first, direction: order.direction };
    if (findPrompt(prompts, "stand")) return { type: "stand", seats: dice(3) === 0 ? [seat] : [] };
    return findPrompt(prompts, "pass") ? { type: "pass" } : null;
  },
};
