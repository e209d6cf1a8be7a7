import { joined, type Wording } from "../../../../engine/wording.ts";
import type { Rejection } from "../../../../errors/rejection.ts";
import { fault } from "../../../../exchange/fault.ts";
import type { Choice, Question } from "../../rules/choice.ts";
import type { ChoosePrompt } from "../../rules/prompts.ts";
import { cardLabel, describe } from "../../words/names.ts";
import { type PendingAnswer, subjectOf, topicOf } from "./pending-answer.ts";

// Why a written answer is refused, with what would have been right.

const topicNames: Readonly<Record<string, string>> = {
  play: "出牌",
  discard: "弃牌",
  dying: "濒死",
};

/** As a file may write it. */
function quoted(id: string): Wording {
  return { en: `“${id}”`, zh: `“${describe(id)?.name.zh ?? topicNames[id] ?? id}”` };
}

function listed(parts: readonly Wording[]): Wording {
  const distinct = new Map(parts.map((part) => [part.en, part]));
  return joined([...distinct.values()], { en: ", ", zh: "、" });
}

function questionName(question: Question): Wording {
  const [{ en, zh }, on] = [quoted(topicOf(question)), subjectOf(question)];
  return on ? { en: `${en} on ${on}`, zh: `${zh}（${on}号）` } : { en, zh };
}

function wayName({ as, via }: Pick<Choice, "as" | "via">): Wording {
  const [card, skill] = [quoted(as), via && quoted(via)];
  return skill ? { en: `${card.en} via ${skill.en}`, zh: `${skill.zh}的${card.zh}` } : card;
}

function illegal(
  path: string,
  code: string,
  { seat, question }: ChoosePrompt,
  en: string,
  zh: string,
): Rejection {
  const asked = questionName(question);
  return fault(
    path,
    code,
    `Seat ${seat}, asked for ${asked.en}, ${en}`,
    `${seat}号在${asked.zh}的询问中，${zh}`,
  );
}

export function mustAnswer({ path }: PendingAnswer, prompt: ChoosePrompt): Rejection {
  return illegal(`${path}.use`, "must-answer", prompt, "cannot decline.", "必须作出选择。");
}

export function notOffered({ path, use, via }: PendingAnswer, prompt: ChoosePrompt): Rejection {
  const [way, open] = [wayName({ as: use, via }), listed(prompt.choices.map(wayName))];
  const en = `cannot use ${way.en}: it lacks the card or skill, a legal target, or a use left this turn. It may use ${open.en || "nothing"}.`;
  const zh = `不能使用${way.zh}：没有这张牌或技能、没有合法目标，或次数已用完。可用的有：${open.zh || "无"}。`;
  return illegal(`${path}.use`, "not-offered", prompt, en, zh);
}

export function wrongCards(
  { path }: PendingAnswer,
  prompt: ChoosePrompt,
  choices: readonly Choice[],
): Rejection {
  const open = listed(choices.flatMap(({ cards }) => cards.from.map(cardLabel)));
  const counts = choices.flatMap(({ cards }) => [cards.least, cards.most]);
  const count = [...new Set([Math.min(...counts), Math.max(...counts)])].join("–");
  const en = open.en ? `needs ${count} of these cards: ${open.en}.` : "names no cards for this.";
  const zh = open.zh ? `应从这些牌中选 ${count} 张：${open.zh}。` : "这样做不需要选牌。";
  return illegal(`${path}.cards`, "wrong-cards", prompt, en, zh);
}

function targetsName({ targets: { fixed, from, least, most } }: Choice): Wording {
  const count = least === most ? least : `${least}–${most}`;
  const first = fixed.map((seat) => ({ en: `seat ${seat}`, zh: `${seat}号` }));
  const others = {
    en: `${count} of [${from.join(", ")}]`,
    zh: `${from.join("、")}号中的 ${count} 位`,
  };
  const parts = most > 0 ? [...first, others] : first;
  return parts.length > 0 ? joined(parts, { en: " then ", zh: "加上" }) : { en: "none", zh: "无" };
}

export function wrongTargets(
  { path }: PendingAnswer,
  prompt: ChoosePrompt,
  choices: readonly Choice[],
): Rejection {
  const legal = listed(choices.map(targetsName));
  const [en, zh] = [`has other legal targets: ${legal.en}.`, `合法的目标是：${legal.zh}。`];
  return illegal(`${path}.targets`, "wrong-targets", prompt, en, zh);
}

/** `asked` is what its seat was asked while the written answer waited. */
export function neverUsed(
  { path, seat }: PendingAnswer,
  asked: readonly Question[],
  isOver: boolean,
): Rejection {
  const end = isOver
    ? { en: "the match ended", zh: "对局结束" }
    : { en: "the scenario stopped (see `turns` and `stop`)", zh: "运行停止（见 turns 和 stop）" };
  const others = listed(asked.map(questionName));
  const why =
    asked.length > 0
      ? { en: `was asked only for ${others.en}`, zh: `只被询问过${others.zh}` }
      : { en: "was asked nothing", zh: "没有被询问过" };
  const en = `This answer was never used. From the answer before it until ${end.en}, seat ${seat} ${why.en}.`;
  const zh = `这个回答没有用上：从上一个回答到${end.zh}，${seat}号${why.zh}。`;
  return fault(path, "answer-unused", en, zh);
}
