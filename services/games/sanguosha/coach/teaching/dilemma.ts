import type { Seat } from "../../../../engine/contract.ts";
import type { Step } from "../../../../engine/history/events.ts";
import type { Dilemma, DilemmaOption } from "../../../../engine/teaching/teaching.ts";
import { joined, type Wording } from "../../../../engine/wording.ts";
import { allows, type Choice, type Chosen, type Question } from "../../rules/choice.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { promptOf } from "../../rules/prompts.ts";
import type { State } from "../../rules/state.ts";
import { cardLabel, seatName } from "../../words/names.ts";
import { nameOf, questionWords } from "./questions.ts";

const arrow = { zh: " → ", en: " → " };

function wayName({ as, via }: Choice): Wording {
  if (via === null) return nameOf(as);
  return joined([nameOf(via), nameOf(as)], { zh: "：", en: ": " });
}

/** Where the question is which card, rather than what to do. */
function isAboutCards(question: Question): boolean {
  const { about } = question;
  if (about === "skill") return question.cause === "meddle";
  return about === "discard" || about === "pick" || about === "settle";
}

/** One for each target, or else for each card, if that is the question. */
function optionsOf(choice: Choice, question: Question, state: State): DilemmaOption[] {
  const { as, via, cards, targets } = choice;
  const way = `${as}/${via ?? ""}`;
  const aimedAt = (seats: readonly Seat[]): DilemmaOption => ({
    key: `${way}/${seats.join(">")}`,
    label: joined([wayName(choice), ...seats.map((seat) => seatName(state, seat))], arrow),
    target: seats.at(-1) ?? null,
  });
  const plain = [aimedAt(targets.fixed)];
  if (targets.most > 0 && targets.from.length > 0) {
    const aimed = targets.from.map((seat) => aimedAt([...targets.fixed, seat]));
    return targets.least === 0 ? [...aimed, ...plain] : aimed;
  }
  if (!isAboutCards(question) || cards.most === 0 || cards.from.length === 0) return plain;
  const picked = cards.from.map((card) => {
    const label = joined([wayName(choice), cardLabel(card)], { zh: " ", en: " " });
    return { key: `${way}/#${card}`, label, target: null };
  });
  return cards.least === 0 ? [...picked, ...plain] : picked;
}

/** The choice, with nothing left in it but what was chosen. */
function narrowed(choice: Choice, { cards, targets }: Chosen): Choice {
  const named = targets.slice(choice.targets.fixed.length);
  return {
    ...choice,
    cards: { ...choice.cards, from: cards, least: cards.length },
    targets: { ...choice.targets, from: named, least: named.length },
  };
}

function passing({ about }: Question): DilemmaOption {
  const label =
    about === "play" ? { zh: "结束出牌", en: "End the phase" } : { zh: "放弃", en: "Decline" };
  return { key: "pass", label, target: null };
}

/** The options are the seat's own prompt, so they tell it nothing that a live match would not. */
export function dilemma(
  { facts }: Step<Command, Fact>,
  before: State,
  _truth: State,
  seat: Seat,
): Dilemma | null {
  const answers = facts.find((fact) => fact.type === "answered")?.answers;
  const prompt = answers && promptOf(before, seat);
  if (!answers || !prompt) return null;
  const { question, choices, mayPass } = prompt;
  const offered = choices.flatMap((choice) => optionsOf(choice, question, before));
  const options = [...new Map(offered.map((option) => [option.key, option])).values()];
  if (mayPass) options.push(passing(question));

  const chosen = answers.find((answer) => answer.seat === seat);
  const taken = chosen && choices.find((choice) => allows(choice, chosen));
  const played = taken ? optionsOf(narrowed(taken, chosen), question, before) : [passing(question)];
  const keys = new Set(options.map(({ key }) => key));
  return {
    question: questionWords(question, before),
    options,
    played: played.map(({ key }) => key).filter((key) => keys.has(key)),
  };
}
