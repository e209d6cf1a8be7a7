import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ruleOf } from "../../../../services/games/sanguosha/packs/standard/cards/index.ts";
import {
  type Choice,
  type Chosen,
  simplestAnswer,
} from "../../../../services/games/sanguosha/rules/choice.ts";
import type { CardName } from "../../../../services/games/sanguosha/rules/deck.ts";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { useDoubleTapGuard } from "../../../features/room/play/use-double-tap-guard.ts";
import { Button } from "../../../shared/ui/button.tsx";
import {
  type AnswerDraft,
  answerOf,
  isCard,
  isWay,
  namedWays,
  tapWay,
  wayOf,
} from "./answer-draft.ts";
import styles from "./dock.module.css";
import { useResponder } from "./responder.ts";
import type { Words } from "./use-words.ts";

interface Props {
  prompt: ChoosePrompt;
  draft: AnswerDraft;
  words: Words;
}

/** Sends an answer, or with null declines. It is null for a moment after each new question. */
export function useSend({ seat }: ChoosePrompt): ((chosen: Chosen | null) => void) | null {
  const { question, answer } = useResponder();
  const settled = useDoubleTapGuard(`${question}/${seat}`);
  if (!settled) return null;
  return (chosen) => answer(seat, chosen ? { type: "choose", ...chosen } : { type: "pass" });
}

export function WayButtons(props: Props & { onChange: (draft: AnswerDraft) => void }): ReactNode {
  const { prompt, draft, words, onChange } = props;
  const send = useSend(prompt);
  const ways = namedWays(prompt);
  if (ways.length === 0) return null;
  const button = (way: Choice): ReactNode => {
    const asksNothing = way.cards.most + way.targets.most + way.targets.fixed.length === 0;
    const isAnswer = asksNothing && prompt.question.about !== "play";
    return (
      <Button
        key={`${way.as} ${way.via}`}
        aria-pressed={isAnswer ? undefined : isWay(way, wayOf(prompt, draft))}
        disabled={isAnswer && !send}
        onClick={() =>
          isAnswer ? send?.(simplestAnswer(prompt.seat, way)) : onChange(tapWay(prompt, draft, way))
        }
      >
        {words.wayName(way)}
      </Button>
    );
  };
  return <div className={styles.ways}>{ways.map(button)}</div>;
}

export function AnswerButtons(props: Props & { onWaive: (() => void) | null }): ReactNode {
  const { prompt, draft, words, onWaive } = props;
  const t = useTranslations("cardPlay");
  const send = useSend(prompt);
  const chosen = answerOf(prompt, draft);
  const way = wayOf(prompt, draft);
  const needsTaps = prompt.choices.some(({ cards, targets }) => cards.most + targets.most > 0);
  const confirms = way !== null || needsTaps || prompt.question.about === "play";

  function verb(): string {
    if (!way) return t("confirm");
    if (way.as === "top" && draft.cards.length === 0) return t("ways.allUnder");
    if (isCard(way) && prompt.question.about !== "skill") {
      const card = words.wayName({ as: way.as, via: null });
      return t(ruleOf(way.as as CardName).slot ? "equip" : "useCard", { card });
    }
    const isSkill = prompt.question.about === "skill" || prompt.question.about === "play";
    return isSkill ? t("useSkill", { skill: words.wayName(way) }) : words.wayName(way);
  }

  return (
    <>
      {onWaive && (
        <Button disabled={!send} onClick={onWaive}>
          {t("decline.trick")}
        </Button>
      )}
      {prompt.mayPass && (
        <Button data-answer="decline" disabled={!send} onClick={() => send?.(null)}>
          {words.decline(prompt.question)}
        </Button>
      )}
      {confirms && (
        <Button
          variant="primary"
          data-answer="confirm"
          disabled={!send || !chosen}
          onClick={() => send?.(chosen)}
        >
          {verb()}
        </Button>
      )}
    </>
  );
}
