import type { Seat } from "../../../../engine/contract.ts";
import { allows, type Choice, type Chosen, simplestAnswer } from "../../rules/choice.ts";
import type { CardId } from "../../rules/deck.ts";
import type { ChoosePrompt } from "../../rules/prompts.ts";
import { allot } from "../cards.ts";
import { mustAnswer, notOffered, wrongCards, wrongTargets } from "./faults.ts";
import { type PendingAnswer, subjectOf } from "./pending-answer.ts";

/** Null if the written answer's cards will not do for this choice. */
function cardsFor(
  { cards: wanted }: PendingAnswer,
  { cards: { from, least, most } }: Choice,
): CardId[] | null {
  if (!wanted) return from.slice(0, least);
  if (wanted.length < least || wanted.length > most) return null;
  const found = allot(wanted, from);
  return found.size === wanted.length ? wanted.flatMap((card) => found.get(card) ?? []) : null;
}

/** A target that goes without saying may be written or left out. */
function targetsFor(
  { seat, targets: given }: PendingAnswer,
  choice: Choice,
  { question }: ChoosePrompt,
): readonly Seat[] {
  const { fixed, from, least, most } = choice.targets;
  if (!given) return from.length === least ? [...fixed, ...from] : fixed;
  const implied = subjectOf(question) ?? seat;
  return fixed.length + most === 0 && given.join() === String(implied) ? [] : given;
}

/** What the written answer chooses, or null if it declines. Throws if that is not legal. */
export function answerOf(pending: PendingAnswer, prompt: ChoosePrompt): Chosen | null {
  const { seat, use, via } = pending;
  if (use === "pass") {
    if (prompt.mayPass) return null;
    throw mustAnswer(pending, prompt);
  }
  // Given its cards, a conversion need not be named.
  const isInferred = via === null && pending.cards !== null && pending.cards.length > 0;
  const named = prompt.choices.filter(
    (choice) => choice.as === use && (choice.via === via || isInferred),
  );
  if (named.length === 0) throw notOffered(pending, prompt);
  const paid = named.filter((choice) => cardsFor(pending, choice));
  if (paid.length === 0) throw wrongCards(pending, prompt, named);
  for (const choice of paid) {
    const [cards, targets] = [cardsFor(pending, choice) ?? [], targetsFor(pending, choice, prompt)];
    const chosen = { seat, as: use, via: choice.via, cards, targets };
    if (allows(choice, chosen)) return chosen;
  }
  throw wrongTargets(pending, prompt, paid);
}

/** Whether taking it leaves nothing to decide, and troubles nobody else. */
function isFreeSkill({ as, via, cards, targets }: Choice, { question }: ChoosePrompt): boolean {
  if (via === "eight-trigrams") return true;
  return question.about === "skill" && as === question.cause && cards.most + targets.most === 0;
}

/** For a question that the file does not answer. */
export function usualAnswer(prompt: ChoosePrompt, acceptSkills: boolean): Chosen | null {
  const { seat, choices, mayPass } = prompt;
  const taken = mayPass
    ? choices.find((choice) => acceptSkills && isFreeSkill(choice, prompt))
    : choices[0];
  return taken ? simplestAnswer(seat, taken) : null;
}
