import type { Wording } from "../../../../engine/wording.ts";
import type { Question } from "../../rules/choice.ts";
import { suits } from "../../rules/deck.ts";
import type { State } from "../../rules/state.ts";
import { describe, generalName, seatName, suitNames } from "../../words/names.ts";

const verbs: Readonly<Record<string, Wording>> = {
  discard: { zh: "弃", en: "Discard" },
  give: { zh: "给", en: "Give" },
  card: { zh: "选", en: "Pick" },
  hand: { zh: "盲选一张手牌", en: "A hand card, unseen" },
  top: { zh: "留在牌堆顶", en: "Keep on top" },
  bottom: { zh: "放到牌堆底", en: "Put underneath" },
};

/** Of a card, a skill, a suit, a general, or one of the words above. */
export function nameOf(id: string): Wording {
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
export function questionWords(question: Question, state: State): Wording {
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
