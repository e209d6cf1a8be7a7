import type { Seat } from "../../../../engine/contract.ts";
import { noSuchSeat } from "../../../../engine/history/refusals.ts";
import { faultAt } from "../../../../exchange/fault.ts";
import { cardRules } from "../../packs/standard/cards/index.ts";
import { standardGenerals } from "../../packs/standard/generals/index.ts";
import type { Ability } from "../../rules/ability.ts";
import type { Question } from "../../rules/choice.ts";
import type { ChoosePrompt } from "../../rules/prompts.ts";
import { type CardPattern, parseCards } from "../cards.ts";
import { cardWords, lookUp, plainWords, skillWords, suitWords } from "../vocabulary.ts";
import type { WrittenAnswer } from "./schema.ts";

/** A written answer that waits for its question, with ids in place of its names. */
export interface PendingAnswer {
  readonly path: string;
  readonly seat: Seat;
  readonly use: string;
  readonly via: string | null;
  readonly cards: readonly CardPattern[] | null;
  readonly targets: readonly Seat[] | null;
  readonly topic: string | null;
  readonly on: Seat | null;
}

const causes = new Map([...cardWords, ...skillWords]);
const topics = new Map([
  ...causes,
  ...plainWords({ play: "出牌", discard: "弃牌", dying: "濒死" }),
]);
const uses = new Map([
  ...causes,
  ...suitWords,
  ...plainWords({
    pass: "放弃",
    discard: "弃牌",
    hand: "手牌",
    card: "选牌",
    give: "交给",
    top: "牌堆顶",
    bottom: "牌堆底",
  }),
]);

const skills = standardGenerals().flatMap((general) => general.skills);
const abilities = [...skills, ...cardRules().flatMap(({ ability }) => ability ?? [])];
const playable = [
  ...cardRules().filter(({ aims }) => aims),
  ...skills.filter(({ action }) => action),
].map(({ id }) => id);

export function parsePending(answer: WrittenAnswer, path: string, seats: number): PendingAnswer {
  const { seat, use, via, cards, targets = null, for: topic, on = null } = answer;
  for (const [key, named] of Object.entries({ seat: [seat], targets, on: [on ?? seat] })) {
    const absent = named?.find((each) => each > seats);
    if (absent) throw faultAt(`${path}.${key}`, noSuchSeat(absent));
  }
  const kind = {
    en: "a card, a skill or another word that fits here",
    zh: "这里可用的牌名、技能名或词语",
  };
  return {
    path,
    seat,
    use: lookUp(uses, use, `${path}.use`, kind),
    via: via ? lookUp(causes, via, `${path}.via`, kind) : null,
    cards: cards ? parseCards(cards, `${path}.cards`) : null,
    targets,
    topic: topic ? lookUp(topics, topic, `${path}.for`, kind) : null,
    on,
  };
}

/** What `for` calls this question. */
export function topicOf(question: Question): string {
  return "cause" in question ? question.cause : question.about;
}

/** What `on` calls it: whom the card is to affect, or else the other player in it. */
export function subjectOf(question: Question): Seat | null {
  return ("target" in question && question.target) || ("other" in question ? question.other : null);
}

function cardsMadeBy({ conversions = [], supply }: Ability): string[] {
  return [...conversions.map(({ into }) => into), ...(supply ? [supply.name] : [])];
}

/** A skill that makes a card may stand for that card: `rouse` for a Slash by way of Rouse. */
function spelledOut(
  pending: PendingAnswer,
  isWanted: (name: string) => boolean,
): PendingAnswer | null {
  if (isWanted(pending.use)) return pending;
  const maker = abilities.find(({ id }) => id === pending.use);
  const made = maker && cardsMadeBy(maker).find(isWanted);
  return made ? { ...pending, use: made, via: pending.use } : null;
}

/** The written answer as one to this question, legal or not. Null if it waits for another. */
export function pendingFor(
  pending: PendingAnswer,
  { question, choices }: ChoosePrompt,
): PendingAnswer | null {
  if (pending.topic !== null && pending.topic !== topicOf(question)) return null;
  if (pending.on !== null && pending.on !== subjectOf(question)) return null;
  if (pending.use === "pass") return pending;
  switch (question.about) {
    case "play":
      return spelledOut(pending, (name) => playable.includes(name));
    case "demand": {
      // A Slash with targets is to be used, and not played.
      const isUse =
        question.wanted === "slash" && question.target === null && pending.targets?.length;
      return isUse ? null : spelledOut(pending, (name) => name === question.wanted);
    }
    case "cancel":
      return pending.use === "cancel-all" ? pending : null;
    default:
      return choices.some(({ as }) => as === pending.use) ? pending : null;
  }
}
