import { type ReactNode, useState } from "react";
import type { Puzzle, Solution } from "../../../../../services/coach/lessons/replies.ts";
import { useCurrentGame } from "../../../../games/with-game.tsx";
import { api } from "../../../../shared/api/client.ts";
import { refresh, useApi } from "../../../../shared/api/use-api.ts";
import { Await } from "../../../../shared/ui/failure.tsx";
import { DrawnArrows } from "../../annotation/arrows.tsx";
import { Annotated } from "../../annotation/marks.tsx";
import { ChapterLayout, type ChapterProps } from "../chapter/layout.tsx";
import { StepBoard, StepLinks } from "../chapter/step-board.tsx";
import { useStudies } from "../paths.ts";
import { Question, QuestionHeading } from "./question.tsx";
import { Answers, Verdict } from "./verdict.tsx";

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
      <ChapterLayout {...props} lead={lead} board={<PuzzleBoard puzzle={puzzle} />}>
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
