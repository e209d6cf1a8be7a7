import type { Seat } from "../../../../engine/contract.ts";
import type { Step } from "../../../../engine/history/events.ts";
import type { Dilemma, DilemmaOption } from "../../../../engine/teaching/teaching.ts";
import { joined, type Wording } from "../../../../engine/wording.ts";
import { allows, type Choice, type Chosen, type Question } from "../../rules/choice.ts";
import type { Command } from "../../rules/commands.ts";
import { suits } from "../../rules/deck.ts";
import type { Fact } from "../../rules/facts.ts";
import { promptOf } from "../../rules/prompts.ts";
import type { State } from "../../rules/state.ts";
import { cardLabel, describe, generalName, seatName, suitNames } from "../../words/names.ts";

const verbs: Readonly<Record<string, Wording>> = {
  discard: { zh: "弃", en: "Discard" },
  give: { zh: "给", en: "Give" },
  card: { zh: "选", en: "Pick" },
  hand: { zh: "盲选一张手牌", en: "A hand card, unseen" },
  top: { zh: "留在牌堆顶", en: "Keep on top" },
  bottom: { zh: "放到牌堆底", en: "Put underneath" },
};

/** Of a card, a skill, a suit, a general, or one of the words above. */
function nameOf(id: string): Wording {
  const suit = suits.find((each) => each === id);
  return verbs[id] ?? (suit && suitNames[suit]) ?? describe(id)?.name ?? generalName(id);
}

/** `other` is whoever gave the occasion: not always the one that the skill would hit. */
function skillWords(skill: string, other: Wording | null): Wording {
  const { zh, en } = nameOf(skill);
  if (skill === "meddle" && other) {
    return {
      zh: `${other.zh}正在判定，你用【${zh}】改判吗？`,
      en: `${other.en} is being judged. Do you change the card with ${en}?`,
    };
  }
  if (skill === "redirect" && other) {
    return {
      zh: `${other.zh}对你使用【杀】，你【${zh}】给别人吗？`,
      en: `${other.en} Slashes you. Do you pass it on with ${en}?`,
    };
  }
  if (!other) return { zh: `你发动【${zh}】吗？`, en: `Do you use ${en}?` };
  return { zh: `你对${other.zh}发动【${zh}】吗？`, en: `Do you use ${en} on ${other.en}?` };
}

/** A question as a puzzle puts it. Whatever has several parts is asked for one of them. */
function questionWords(question: Question, state: State): Wording {
  const cause = nameOf("cause" in question ? question.cause : "card");
  switch (question.about) {
    case "general":
      return { zh: "你选哪位武将？", en: "Which general do you take?" };
    case "play":
      return { zh: "轮到你出牌，下一步怎么做？", en: "It is your Play phase. What next?" };
    case "discard":
      return {
        zh: `要弃 ${question.count} 张牌，你先弃哪张？`,
        en: `You must discard ${question.count}. Which goes first?`,
      };
    case "cancel": {
      const { zh, en } = seatName(state, question.target);
      const isStopped = question.depth % 2 === 1;
      return {
        zh: `对${zh}的【${cause.zh}】${isStopped ? "已被抵消" : "即将生效"}，你出无懈可击吗？`,
        en: `${cause.en} on ${en} ${isStopped ? "stands cancelled" : "is about to work"}. Do you answer it?`,
      };
    }
    case "demand": {
      if (question.cause === "dying" && question.target !== null) {
        const { zh, en } = seatName(state, question.target);
        return { zh: `${zh}濒死，你救不救？`, en: `${en} is dying. Do you help?` };
      }
      const { zh, en } = nameOf(question.wanted);
      return { zh: `【${cause.zh}】：你出【${zh}】吗？`, en: `${cause.en}: do you give a ${en}?` };
    }
    case "skill":
      return skillWords(
        question.cause,
        question.other === null ? null : seatName(state, question.other),
      );
    case "pick": {
      const { zh, en } = seatName(state, question.other);
      return {
        zh: `【${cause.zh}】：你选${zh}的哪张牌？`,
        en: `${cause.en}: which of ${en}'s cards do you pick?`,
      };
    }
    default:
      return { zh: `【${cause.zh}】：你怎么选？`, en: `${cause.en}: what do you choose?` };
  }
}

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
