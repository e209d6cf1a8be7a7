import { useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import {
  allows,
  type Choice,
  type Chosen,
} from "../../../../services/games/sanguosha/rules/choice.ts";
import { type CardId, cardNames } from "../../../../services/games/sanguosha/rules/deck.ts";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";

// An answer as it is put together, tap by tap. It knows no rule: only the prompt's choices.

/** What several choices may have in common, which differ in their cards or targets. */
export type Way = Pick<Choice, "as" | "via">;

export interface AnswerDraft {
  /** Null until a button names it: the cards then speak for themselves. */
  readonly way: Way | null;
  readonly cards: readonly CardId[];
  readonly targets: readonly Seat[];
}

export const blank: AnswerDraft = { way: null, cards: [], targets: [] };

export function isWay(one: Way | null, other: Way | null): boolean {
  return one !== null && one.as === other?.as && one.via === other.via;
}

export function isCard({ as }: Way): boolean {
  return cardNames.some((name) => name === as);
}

function waysOf({ choices }: ChoosePrompt): Choice[] {
  return choices.filter((choice) => choices.find((other) => isWay(choice, other)) === choice);
}

/** The ways that a tap on a card does not stand for: skills, conversions and suits. */
export function namedWays(prompt: ChoosePrompt): Choice[] {
  const ways = waysOf(prompt);
  const { about } = prompt.question;
  const isSole = ways.length === 1 && about !== "play" && about !== "demand";
  if (isSole || about === "pick") return [];
  return ways.filter((way) => way.via !== null || !isCard(way));
}

function takes({ cards: { from, most } }: Choice, cards: readonly CardId[]): boolean {
  return cards.length <= most && cards.every((card) => from.includes(card));
}

/** What a tap on a card may mean by itself: in the Play phase, never a skill's cost. */
function unnamed({ question, choices }: ChoosePrompt): Choice[] {
  const meant = choices.filter((choice) => {
    return question.about !== "play" || (isCard(choice) && choice.cards.most === 1);
  });
  return meant.toSorted((one, other) => Number(one.via !== null) - Number(other.via !== null));
}

export function wayOf(prompt: ChoosePrompt, { way, cards }: AnswerDraft): Way | null {
  if (way || cards.length === 0) return way;
  return unnamed(prompt).find((choice) => takes(choice, cards)) ?? null;
}

/** The choices that the draft's cards leave open. */
export function openChoices(prompt: ChoosePrompt, draft: AnswerDraft): Choice[] {
  const way = wayOf(prompt, draft);
  return prompt.choices.filter((choice) => isWay(choice, way) && takes(choice, draft.cards));
}

export function usableCards(prompt: ChoosePrompt, { way }: AnswerDraft): CardId[] {
  const choices = way ? prompt.choices.filter((choice) => isWay(choice, way)) : unnamed(prompt);
  return [...new Set(choices.flatMap(({ cards }) => cards.from))];
}

/** The seats that may be named after these. */
function following(choices: readonly Choice[], named: readonly Seat[]): Seat[] {
  const seats = choices.flatMap(({ targets: { fixed, from, most } }) => {
    const fits = named.every((seat, at) => (fixed[at] ? fixed[at] === seat : from.includes(seat)));
    if (!fits || named.length >= fixed.length + most) return [];
    return fixed[named.length] ?? from.filter((seat) => !named.slice(fixed.length).includes(seat));
  });
  return [...new Set(seats)];
}

/** The seats that a tap would add, or once there are enough, put in place of the last. */
export function legalTargets(prompt: ChoosePrompt, draft: AnswerDraft): Seat[] {
  const choices = openChoices(prompt, draft);
  const next = following(choices, draft.targets);
  return next.length > 0 ? next : following(choices, draft.targets.slice(0, -1));
}

export function answerOf(prompt: ChoosePrompt, draft: AnswerDraft): Chosen | null {
  const way = wayOf(prompt, draft);
  if (!way) return null;
  const { cards, targets } = draft;
  const chosen = { seat: prompt.seat, as: way.as, via: way.via, cards, targets };
  return prompt.choices.some((choice) => allows(choice, chosen)) ? chosen : null;
}

/** Drops the targets that are no longer legal, and names those about which there is no choice. */
function aimed(prompt: ChoosePrompt, draft: AnswerDraft): AnswerDraft {
  const choices = openChoices(prompt, draft);
  const targets: Seat[] = [];
  for (const seat of draft.targets) {
    if (following(choices, targets).includes(seat)) targets.push(seat);
  }
  const needsMore = ({ targets: { fixed, least } }: Choice): boolean => {
    return targets.length < fixed.length + least;
  };
  while (choices.every(needsMore)) {
    const [only, another] = following(choices, targets);
    if (!only || another) break;
    targets.push(only);
  }
  return { ...draft, targets };
}

/** A card that is of no use can be tapped all the same, to be read. */
export function tapCard(prompt: ChoosePrompt, draft: AnswerDraft, card: CardId): AnswerDraft {
  const { cards } = draft;
  if (cards.includes(card)) {
    return aimed(prompt, { ...draft, cards: cards.filter((other) => other !== card) });
  }
  const tries = [[...cards, card], [...cards.slice(1), card], [card]];
  const fitting = tries
    .map((tried) => ({ ...draft, cards: tried }))
    .find((next) => {
      const keepsWay = next.cards.length === 1 || isWay(wayOf(prompt, next), wayOf(prompt, draft));
      return keepsWay && openChoices(prompt, next).length > 0;
    });
  return aimed(prompt, fitting ?? { ...blank, cards: [card] });
}

export function tapSeat(prompt: ChoosePrompt, draft: AnswerDraft, seat: Seat): AnswerDraft {
  const { targets } = draft;
  const choices = openChoices(prompt, draft);
  if (following(choices, targets).includes(seat)) {
    return aimed(prompt, { ...draft, targets: [...targets, seat] });
  }
  const others = targets.filter((other) => other !== seat);
  const next = targets.includes(seat) ? others : [...targets.slice(0, -1), seat];
  return aimed(prompt, { ...draft, targets: next });
}

/** The cards already picked stay so, if they will do. A second tap puts the skill away. */
export function tapWay(prompt: ChoosePrompt, draft: AnswerDraft, way: Way): AnswerDraft {
  if (isWay(wayOf(prompt, draft), way)) return blank;
  const kept = { ...draft, way };
  return aimed(prompt, openChoices(prompt, kept).length > 0 ? kept : { ...blank, way });
}

/** Whether a Cancel All now might undo the seat's own trick, or its own Cancel All. */
function mayUndoOwn({ seat, question }: ChoosePrompt): boolean {
  if (question.about !== "cancel") return false;
  return question.other === seat ? question.depth % 2 === 0 : question.depth > 0;
}

/** Where it is plain what would be given, it is ready for one tap. */
export function firstDraft(prompt: ChoosePrompt): AnswerDraft {
  const { about } = prompt.question;
  const [way, another] = waysOf(prompt);
  if (!way || about === "play" || about === "general" || mayUndoOwn(prompt)) return blank;
  if (about === "demand" || about === "cancel") {
    const cards = way.via === null ? way.cards.from.slice(0, 1) : [];
    return aimed(prompt, { ...blank, cards });
  }
  if (another) return blank;
  const { from, least } = way.cards;
  const takesAll = prompt.choices.length === 1 && from.length === least;
  return aimed(prompt, { way, cards: takesAll ? from : [], targets: [] });
}

/** Each question starts afresh. Between its questions, a card stays picked for as long as it is read. */
export function useAnswerDraft(
  question: string,
  prompt: ChoosePrompt | null,
): [AnswerDraft, (draft: AnswerDraft) => void] {
  const subject = prompt ? `${question}/${prompt.seat}` : "";
  const [kept, keep] = useState({ subject: "", draft: blank });
  const fresh = prompt ? firstDraft(prompt) : blank;
  return [kept.subject === subject ? kept.draft : fresh, (draft) => keep({ subject, draft })];
}
