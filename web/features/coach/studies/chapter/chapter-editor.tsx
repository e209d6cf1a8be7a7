import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ChapterDraft } from "../../../../../services/coach/lessons/replies.ts";
import { setQuery } from "../../../../shared/address/query.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { Confirm } from "../../../../shared/forms/confirm.tsx";
import { Form } from "../../../../shared/forms/form.tsx";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { Button, IconButton } from "../../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import { FinishedMatch } from "../finished-match.tsx";
import { useStudies } from "../paths.ts";
import styles from "./chapter.module.css";
import { ChapterFields, useDraftCheck } from "./chapter-fields.tsx";
import { ChapterLayout, type ChapterProps } from "./layout.tsx";
import { StepBoard } from "./step-board.tsx";

interface Props extends ChapterProps {
  onClose: () => void;
}

function Arranging({ study, chapter, onClose }: Props): ReactNode {
  const t = useTranslations("lessons.chapter");
  const ui = useTranslations("ui");
  const studies = useStudies();
  const [deleting, setDeleting] = useState(false);
  const ids = study.chapters.map(({ id }) => id);
  const place = ids.indexOf(chapter.id);
  const move = useAction((to: number) => {
    // The first chapter may be open without being named in the address.
    setQuery({ chapter: chapter.id });
    const chapters = ids.toSpliced(place, 1).toSpliced(to, 0, chapter.id);
    return studies.write(`/${study.id}/order`, { method: "PUT", body: { chapters } });
  });
  const remove = (): Promise<void> => {
    return studies.write(`/${study.id}/chapters/${chapter.id}`, { method: "DELETE" });
  };
  return (
    <>
      <div className={styles.buttons}>
        <Button onClick={onClose}>{ui("cancel")}</Button>
        <IconButton
          icon={ArrowUp}
          label={t("earlier")}
          disabled={move.busy || place === 0}
          onClick={() => move.run(place - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label={t("later")}
          disabled={move.busy || place === ids.length - 1}
          onClick={() => move.run(place + 1)}
        />
        <IconButton icon={Trash2} label={t("delete")} onClick={() => setDeleting(true)} />
      </div>
      <ErrorNotice error={move.error} />
      {deleting && (
        <Confirm
          title={t("delete")}
          verb={t("delete")}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          {t("deleteWarning")}
        </Confirm>
      )}
    </>
  );
}

/** The table shows the draft as it is written. A puzzle's arrows are drawn on its truth. */
export function ChapterEditor(props: Props): ReactNode {
  const { study, chapter, onClose } = props;
  const t = useTranslations("lessons.chapter");
  const studies = useStudies();
  const check = useDraftCheck();
  const [draft, setDraft, forget] = useDraft(`chapter/${chapter.id}`, chapter.content);

  function close(): void {
    forget();
    onClose();
  }

  async function save(body: ChapterDraft): Promise<void> {
    check(body);
    await studies.write(`/${study.id}/chapters/${chapter.id}`, { method: "PUT", body });
    close();
  }

  const board = draft && <StepBoard {...draft} viewer={draft.best ? "judge" : draft.viewer} />;
  return (
    <ChapterLayout study={study} chapter={chapter} board={board}>
      {draft && (
        <FinishedMatch id={draft.match}>
          {(match) => (
            <Form submit={t("save")} onSubmit={() => save(draft)}>
              <ChapterFields
                match={match}
                steps={[draft.step]}
                value={draft}
                onChange={setDraft}
                drawable
              />
            </Form>
          )}
        </FinishedMatch>
      )}
      <Arranging {...props} onClose={close} />
    </ChapterLayout>
  );
}
