import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type {
  ChapterDraft,
  ListedStudy,
  StudyList,
} from "../../../../../services/coach/lessons/replies.ts";
import type { Seat, Viewer } from "../../../../../services/engine/contract.ts";
import {
  type Annotation,
  lessonLimits,
} from "../../../../../services/engine/teaching/annotation.ts";
import { withQuery } from "../../../../shared/address/query.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { useFormId } from "../../../../shared/api/use-form-id.ts";
import { randomUuid } from "../../../../shared/api/uuid.ts";
import { Form } from "../../../../shared/forms/form.tsx";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { Button, ButtonLink } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import { SelectField } from "../../../../shared/ui/field.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { annotationOf } from "../../annotation/fields.tsx";
import { FinishedMatch } from "../finished-match.tsx";
import { useStudies } from "../paths.ts";
import { blankStudy, StudyFields } from "../study-fields.tsx";
import { ChapterFields, useDraftCheck } from "./chapter-fields.tsx";

interface Moment {
  match: string;
  /** The ids of the steps that the moment covers. The first is its own. */
  steps: readonly string[];
  viewer: Viewer;
  /** Whose choice a puzzle would most likely be about, if not the viewer's. */
  doer?: Seat | undefined;
  /** To start from. */
  annotation?: Annotation | undefined;
}

interface FormProps extends Moment {
  own: readonly ListedStudy[];
  /** Is given the address of the new chapter. */
  onAdded: (address: string) => void;
}

function AddingForm({ viewer, annotation, own, onAdded, ...moment }: FormProps): ReactNode {
  const { match, steps } = moment;
  const t = useTranslations("lessons");
  const studies = useStudies();
  const check = useDraftCheck();
  const [freshId] = useState(randomUuid);
  const step = steps[0] ?? "";
  const name = `new-chapter/${match}/${step}/${viewer}`;
  const idOf = useFormId(name);
  const blank = { match, step, viewer, title: "", ...annotationOf(annotation), best: null };
  const [draft, setDraft, forget] = useDraft<ChapterDraft>(name, blank);
  const [fresh, setFresh] = useDraft(`${name}/study`, blankStudy);
  const [study, setStudy] = useState(fresh.title ? freshId : (own[0]?.id ?? freshId));
  const isNew = study === freshId;

  async function add(): Promise<void> {
    check(draft);
    if (isNew) await studies.write("", { method: "POST", body: { ...fresh, id: study } });
    const body = { ...draft, id: idOf({ study, draft }) };
    await studies.write(`/${study}/chapters`, { method: "POST", body });
    forget();
    onAdded(withQuery(studies.pageOf(study), { chapter: body.id }));
  }

  return (
    <Form submit={t("chapter.submit")} onSubmit={add}>
      <SelectField
        label={t("chapter.study")}
        value={study}
        onChange={(event) => setStudy(event.target.value)}
      >
        {own
          .filter(({ id }) => id !== freshId)
          .map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        <option value={freshId}>{t("study.new")}</option>
      </SelectField>
      {isNew && <StudyFields value={fresh} onChange={setFresh} />}
      <FinishedMatch id={match}>
        {(read) => <ChapterFields {...moment} match={read} value={draft} onChange={setDraft} />}
      </FinishedMatch>
    </Form>
  );
}

/** Offers the study that was changed last, which is the one being put together. */
export function AddToStudy({ onClose, ...moment }: Moment & { onClose: () => void }): ReactNode {
  const t = useTranslations("lessons.chapter");
  const query = { editable: "true", pageSize: lessonLimits.studiesByOne };
  const reply = useApi<StudyList>(withQuery(useStudies().path, query));
  const [added, setAdded] = useState<string | null>(null);
  const actions = added && (
    <>
      <ButtonLink href={added}>{t("openStudy")}</ButtonLink>
      <Button variant="primary" onClick={onClose}>
        {t("goOn")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("add")} onClose={onClose} actions={actions}>
      {added ? (
        <Notice tone="success">{t("added")}</Notice>
      ) : (
        <Await reply={reply}>
          {({ studies }) => <AddingForm {...moment} own={studies} onAdded={setAdded} />}
        </Await>
      )}
    </Dialog>
  );
}
