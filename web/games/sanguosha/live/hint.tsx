import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { cardOf } from "../../../../services/games/sanguosha/rules/deck.ts";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { describe } from "../../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { type AnswerDraft, answerOf, legalTargets, openChoices, wayOf } from "./answer-draft.ts";
import styles from "./dock.module.css";
import type { Words } from "./use-words.ts";

interface Props {
  prompt: ChoosePrompt | null;
  draft: AnswerDraft;
  words: Words;
}

/** The skill or the card that the player has in mind, or else the one that the question is about. */
function subjectOf(prompt: ChoosePrompt | null, draft: AnswerDraft): string {
  const question = prompt?.question;
  const cause = question && "cause" in question ? question.cause : "";
  const way = prompt && wayOf(prompt, draft);
  const card = draft.cards.at(-1);
  if (way?.via) return way.via;
  if (way && (question?.about === "cancel" || question?.about === "demand")) return cause;
  if (way && describe(way.as)) return way.as;
  return card ? cardOf(card).name : cause;
}

function useNextStep({ prompt, draft, words }: Props): string {
  const t = useTranslations("cardPlay.next");
  if (!prompt) return "";
  const [choice] = openChoices(prompt, draft);
  if (!choice) {
    if (draft.cards.length > 0) return t("useless");
    return prompt.question.about === "play" ? t(prompt.choices.length > 0 ? "tap" : "nothing") : "";
  }
  const missing = choice.cards.least - draft.cards.length;
  if (missing > 0) return t("cards", { count: missing });
  const [first = null, second = null] = draft.targets;
  const pair = (["borrowed-weapon", "sow-discord"] as const).find((id) => id === choice.as);
  if (pair) {
    const toPick = first ? "second" : "first";
    const step = second ? "both" : toPick;
    return t(`${pair}.${step}`, { first: words.who(first), second: words.who(second) });
  }
  if (!answerOf(prompt, draft)) return legalTargets(prompt, draft).length > 0 ? t("target") : "";
  return draft.targets.length < choice.targets.most ? t("more", { most: choice.targets.most }) : "";
}

/** What to tap next, and the text of whatever is in hand. */
export function Hint(props: Props): ReactNode {
  const say = useWording();
  const next = useNextStep(props);
  const subject = describe(subjectOf(props.prompt, props.draft));
  return (
    <p className={styles.hint}>
      {next && <em>{next} </em>}
      {subject && (
        <>
          <b>{say(subject.name)}</b> {say(subject.text)}
        </>
      )}
    </p>
  );
}
