import { drawOne } from "../../../../services/engine/dice.ts";
import type { WerewolfBot } from "../../../../services/games/werewolf/bots/context.ts";
import {
  commandFor,
  namedByLot,
  offersIn,
} from "../../../../services/games/werewolf/bots/offers.ts";
import { findPrompt } from "../../../../services/games/werewolf/rules/prompts.ts";

/** The yardstick. It says nothing, uses every skill, and draws each target among the legal ones. */
export const randomBot: WerewolfBot = {
  answer({ seat, prompts, answers }, dice) {
    if (answers.some((answer) => answer.seat === seat)) return null;
    const offers = offersIn(prompts);
    const isEitherOr = offers.length > 1 && offers.every(({ targets }) => !targets?.length);
    const offer = isEitherOr ? drawOne(offers, dice) : offers[0];
    if (offer) return commandFor(offer, namedByLot(offer, dice));
    if (findPrompt(prompts, "settle-debate")) return { type: "settle-debate", won: dice(2) === 0 };
    const vote = findPrompt(prompts, "vote");
    const shoot = findPrompt(prompts, "shoot");
    const heirs = findPrompt(prompts, "pass-badge")?.heirs;
    const order = drawOne(findPrompt(prompts, "order")?.orders ?? [], dice);
    const target = drawOne((vote ?? shoot)?.targets ?? heirs ?? [], dice) ?? null;
    if (shoot && target !== null) return { type: "shoot", seat, target };
    if (vote) return { type: "vote", ballots: { [seat]: target } };
    if (heirs) return { type: "pass-badge", to: target };
    if (order) return { type: "order", first: order.first, direction: order.direction };
    if (findPrompt(prompts, "stand")) return { type: "stand", seats: dice(3) === 0 ? [seat] : [] };
    return findPrompt(prompts, "pass") ? { type: "pass" } : null;
  },
};
