import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Puzzle, Solution } from "../../../../../services/coach/lessons/replies.ts";
import { isGoodAnswer, parseAnswer } from "../../../../../services/engine/teaching/answer.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Notice } from "../../../../shared/ui/notice.tsx";
import styles from "./puzzle.module.css";

function useLabels({ options }: Puzzle): (keys: readonly string[]) => string {
  const comma = useTranslations("lessons.annotation")("comma");
  const say = useWording();
  return (keys) => {
    const named = options.filter(({ key }) => keys.includes(key));
    return named.map(({ label }) => say(label)).join(comma) || "–";
  };
}

export function Verdict({ puzzle, solution }: { puzzle: Puzzle; solution: Solution }): ReactNode {
  const t = useTranslations("lessons.puzzle");
  const labels = useLabels(puzzle);
  const { choice, best, played } = solution;
  const isRight = isGoodAnswer(choice, best);
  return (
    <>
      <Notice tone={isRight ? "success" : "warning"}>{t(isRight ? "right" : "wrong")}</Notice>
      <dl className={styles.facts}>
        <dt>{t("yours")}</dt>
        <dd>{labels(parseAnswer(choice))}</dd>
        <dt>{t("best")}</dt>
        <dd>{labels(best)}</dd>
        <dt>{t("played")}</dt>
        <dd>{labels(played)}</dd>
      </dl>
    </>
  );
}

/** For the study's editors: who chose what. */
export function Answers({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const t = useTranslations("lessons");
  const labels = useLabels(puzzle);
  const { answers } = puzzle;
  if (!answers) return null;
  const pupilsOf = (key: string): string[] => {
    return answers.filter(({ choice }) => choice === key).map(({ pupil }) => pupil.name);
  };
  return (
    <details className={styles.answers}>
      <summary>{t("puzzle.answers", { count: answers.length })}</summary>
      {answers.length === 0 && <p>{t("puzzle.noAnswers")}</p>}
      {[...new Set(answers.map(({ choice }) => choice))].map((key) => (
        <p key={key}>
          <b>{labels(parseAnswer(key))}</b> {pupilsOf(key).length}/{answers.length} ·{" "}
          {pupilsOf(key).join(t("annotation.comma"))}
        </p>
      ))}
    </details>
  );
}
