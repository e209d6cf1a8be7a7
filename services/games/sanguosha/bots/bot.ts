import { plainest } from "../rules/choice.ts";
import type { ChoosePrompt } from "../rules/prompts.ts";
import { cancel, meet } from "./demands.ts";
import { Mind, type Move, type SanguoshaBot } from "./mind.ts";
import { pickCard, pickGeneral, settle } from "./picks.ts";
import { play } from "./play-phase.ts";
import { invoke } from "./skills.ts";
import { cheapestWay } from "./worth.ts";

function moveFor(mind: Mind, { question, choices }: ChoosePrompt): Move | null {
  switch (question.about) {
    case "general":
      return pickGeneral(mind, choices);
    case "play":
      return play(mind, choices);
    case "discard":
      return cheapestWay(mind, choices);
    case "skill":
      return invoke(mind, choices, question.other);
    case "demand":
      return meet(mind, question, choices);
    case "cancel":
      return cancel(mind, question, choices);
    case "pick":
      return pickCard(mind, choices, question.other);
    case "settle":
      return settle(mind, question.cause, choices);
  }
}

export const bot: SanguoshaBot = {
  answer(view, dice) {
    const { seat, answers } = view;
    const [prompt] = view.prompts;
    if (prompt?.type !== "choose" || answers.some((answer) => answer.seat === seat)) return null;
    const [first] = prompt.choices;
    if (!first) return { type: "pass" };

    const move = moveFor(new Mind(view.knowledge, seat, dice), prompt);
    if (!move)
      return prompt.mayPass ? { type: "pass" } : { type: "choose", ...plainest(seat, first) };
    const { choice, cards = [], targets = [] } = move;
    const { as, via } = choice;
    return { type: "choose", seat, as, via, cards, targets: [...choice.targets.fixed, ...targets] };
  },
};
