import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { pageGame } from "../../../../games/index.ts";
import { WithGamePart } from "../../../../games/with-game.tsx";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { Loading } from "../../../../shared/ui/loading.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { DrawnArrows } from "../../annotation/arrows.tsx";
import { Annotated } from "../../annotation/marks.tsx";
import { PuzzleView } from "../puzzle/puzzle-view.tsx";
import { ChapterEditor } from "./chapter-editor.tsx";
import { ChapterLayout, type ChapterProps } from "./layout.tsx";
import { StepBoard, StepLinks } from "./step-board.tsx";

function Content({ study, chapter }: ChapterProps): ReactNode {
  const t = useTranslations("lessons.chapter");
  const [editing, setEditing] = useDraft(`editing-chapter/${chapter.id}`, false);
  const props = { study, chapter, onEdit: study.may.edit ? () => setEditing(true) : undefined };
  const { content } = chapter;
  if (editing && study.may.edit)
    return <ChapterEditor {...props} onClose={() => setEditing(false)} />;
  if (chapter.over && chapter.puzzle) return <PuzzleView {...props} />;
  if (!content) return <ChapterLayout {...props} board={<Notice>{t("reopened")}</Notice>} />;
  return (
    <ChapterLayout
      {...props}
      lead={<Annotated annotation={content} />}
      board={<StepBoard {...content} />}
    >
      <StepLinks {...content} />
      <DrawnArrows drawings={[content]} />
    </ChapterLayout>
  );
}

export function ChapterView(props: ChapterProps): ReactNode {
  const game = pageGame(props.chapter.game);
  const waiting = <ChapterLayout {...props} board={<Loading />} />;
  return (
    <WithGamePart game={game} part={game.teaching} fallback={waiting}>
      {() => <Content {...props} />}
    </WithGamePart>
  );
}
