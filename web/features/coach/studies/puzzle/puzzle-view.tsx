import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Puzzle, Solution } from "../../../../../services/coach/lessons/replies.ts";
import { isWholeAnswer, makeAnswer } from "../../../../../services/engine/teaching/answer.ts";
import type { DilemmaOption } from "../../../../../services/engine/teaching/teaching.ts";
import { useCurrentGame } from "../../../../games/with-game.tsx";
import { api } from "../../../../shared/api/client.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { refresh, useApi } from "../../../../shared/api/use-api.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { SeatingContext } from "../../../../shared/people/seating.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import { DrawnArrows } from "../../annotation/arrows.tsx";
import { Annotated } from "../../annotation/marks.tsx";
import { ChapterLayout, type ChapterProps } from "../chapter/layout.tsx";
import { StepBoard, StepLinks } from "../chapter/step-board.tsx";
import { useStudies } from "../paths.ts";
import styles from "./puzzle.module.css";
import { Answers, Verdict } from "./verdict.tsx";

interface Props {
  puzzle: Puzzle;
  onAnswer: (key: string) => Promise<void>;
}

function QuestionHeading({ puzzle }: Pick<Props, "puzzle">): ReactNode {
  const t = useTranslations("lessons.puzzle");
  const say = useWording();
  return <b>{t("youAre", { seat: puzzle.seat }) + say(puzzle.question)}</b>;
}

/** Choosing and answering are two taps, since only the first answer counts. */
function Question({ puzzle, onAnswer }: Props): ReactNode {
  const t = useTranslations("lessons.puzzle");
  const say = useWording();
  const [chosen, setChosen] = useState<readonly DilemmaOption[]>([]);
  const answer = useAction(onAnswer);
  const { seat, picks } = puzzle;
  const keys = chosen.map(({ key }) => key);
  const marked = new Set([seat, ...chosen.flatMap(({ target }) => target ?? [])]);
  const arrows = [...marked].map((to) => ({ from: seat, to }));

  /** One seat too many takes the place of the earliest. */
  function choose(option: DilemmaOption): void {
    const others = chosen.filter(({ key, target }) => key !== option.key && target !== null);
    if (picks && keys.includes(option.key)) setChosen(others);
    else if (picks && option.target !== null) setChosen([...others, option].slice(-picks.most));
    else setChosen([option]);
  }

  return (
    <>
      <fieldset className={styles.options}>
        <legend className="visually-hidden">{say(puzzle.question)}</legend>
        {puzzle.options.map((option) => (
          <label key={option.key}>
            <input
              type={picks ? "checkbox" : "radio"}
              name="option"
              checked={keys.includes(option.key)}
              onChange={() => choose(option)}
            />
            <span>{say(option.label)}</span>
          </label>
        ))}
      </fieldset>
      <ErrorNotice error={answer.error} />
      <Button
        variant="primary"
        disabled={!isWholeAnswer(puzzle, keys)}
        busy={answer.busy}
        onClick={() => answer.run(makeAnswer(keys))}
      >
        {t("answer")}
      </Button>
      <DrawnArrows drawings={[{ mark: null, arrows }]} />
    </>
  );
}

/** The match itself is read only once there is a solution, which is what names it. */
export function PuzzleView(props: ChapterProps): ReactNode {
  const { study, chapter } = props;
  const { PuzzleBoard } = useCurrentGame();
  const studyPath = `${useStudies().path}/${study.id}`;
  const path = `${studyPath}/chapters/${chapter.id}`;
  const reply = useApi<Puzzle>(`${path}/puzzle`);
  // The server keeps no answer of a visitor's, or of an editor's.
  const [given, setGiven] = useState<Solution | null>(null);
  const puzzle = reply.error && !reply.error.passing ? undefined : reply.data;
  const solution = given ?? puzzle?.solution;

  async function answer(choice: string): Promise<void> {
    setGiven(await api<Solution>(`${path}/answer`, { method: "POST", body: { choice } }));
    await refresh(studyPath);
  }

  if (!puzzle)
    return <ChapterLayout {...props} board={<Await reply={reply}>{() => null}</Await>} />;
  const lead = <QuestionHeading puzzle={puzzle} />;
  if (!solution) {
    return (
      <ChapterLayout
        {...props}
        lead={lead}
        board={
          <SeatingContext value={puzzle.players}>
            <PuzzleBoard puzzle={puzzle} />
          </SeatingContext>
        }
      >
        <Question puzzle={puzzle} onAnswer={answer} />
        <Answers puzzle={puzzle} />
      </ChapterLayout>
    );
  }
  return (
    <ChapterLayout {...props} lead={lead} board={<StepBoard {...solution} viewer="judge" />}>
      <Verdict puzzle={puzzle} solution={solution} />
      <Annotated annotation={solution} />
      <StepLinks {...solution} viewer="judge" />
      <Answers puzzle={puzzle} />
      <DrawnArrows drawings={[solution]} />
    </ChapterLayout>
  );
}
