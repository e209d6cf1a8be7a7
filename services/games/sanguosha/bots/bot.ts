import { simplestAnswer } from "../rules/choice.ts";
import type { ChoosePrompt } from "../rules/prompts.ts";
import { BotContext, type BotMove, type SanguoshaBot } from "./context.ts";
import { answerCancel, answerDemand } from "./demands.ts";
import { pickCard, pickGeneral, settle } from "./picks.ts";
import { play } from "./play-phase.ts";
import { invoke } from "./skills.ts";
import { cheapestWay } from "./worth.ts";

function moveFor(bot: BotContext, { question, choices }: ChoosePrompt): BotMove | null {
  switch (question.about) {
    case "general":
      return pickGeneral(bot, choices);
    case "play":
      return play(bot, choices);
    case "discard":
      return cheapestWay(bot, choices);
    case "skill":
      return invoke(bot, choices, question.other);
    case "demand":
      return answerDemand(bot, question, choices);
    case "cancel":
      return answerCancel(bot, question, choices);
    case "pick":
      return pickCard(bot, choices, question.other);
    case "settle":
      return settle(bot, question.cause, choices);
  }
}

export const heuristicBot: SanguoshaBot = {
  answer(view, dice) {
    const { seat, answers } = view;
    const [prompt] = view.prompts;
    if (prompt?.type !== "choose" || answers.some((answer) => answer.seat === seat)) return null;
    const [first] = prompt.choices;
    if (!first) return { type: "pass" };

    const move = moveFor(new BotContext(view.knowledge, seat, dice), prompt);
    if (!move)
      return prompt.mayPass ? { type: "pass" } : { type: "choose", ...simplestAnswer(seat, first) };
    const { choice, cards = [], targets = [] } = move;
    const { as, via } = choice;
    return { type: "choose", seat, as, via, cards, targets: [...choice.targets.fixed, ...targets] };
  },
};
