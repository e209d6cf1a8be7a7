import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Puzzle } from "../../../../../services/coach/lessons/replies.ts";
import type { DilemmaOption } from "../../../../../services/engine/teaching/teaching.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import { DrawnArrows } from "../../annotation/arrows.tsx";
import styles from "./puzzle.module.css";

interface Props {
  puzzle: Puzzle;
  onAnswer: (key: string) => Promise<void>;
}

export function QuestionHeading({ puzzle }: Pick<Props, "puzzle">): ReactNode {
  const t = useTranslations("lessons.puzzle");
  const say = useWording();
  return <b>{t("youAre", { seat: puzzle.seat }) + say(puzzle.question)}</b>;
}

/** Choosing and answering are two taps, since only the first answer counts. */
export function Question({ puzzle, onAnswer }: Props): ReactNode {
  const t = useTranslations("lessons.puzzle");
  const say = useWording();
  const [chosen, choose] = useState<DilemmaOption | null>(null);
  const answer = useAction(onAnswer);
  const { seat } = puzzle;
  const arrows = [{ from: seat, to: seat }];
  if (chosen?.target && chosen.target !== seat) arrows.push({ from: seat, to: chosen.target });
  return (
    <>
      <fieldset className={styles.options}>
        <legend className="visually-hidden">{say(puzzle.question)}</legend>
        {puzzle.options.map((option) => (
          <label key={option.key}>
            <input
              type="radio"
              name="option"
              checked={option.key === chosen?.key}
              onChange={() => choose(option)}
            />
            <span>{say(option.label)}</span>
          </label>
        ))}
      </fieldset>
      <ErrorNotice error={answer.error} />
      <Button
        variant="primary"
        disabled={!chosen}
        busy={answer.busy}
        onClick={() => chosen && answer.run(chosen.key)}
      >
        {t("answer")}
      </Button>
      <DrawnArrows drawings={[{ mark: null, arrows }]} />
    </>
  );
}
