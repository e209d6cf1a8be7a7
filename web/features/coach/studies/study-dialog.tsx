import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ListedStudy, StudyDraft } from "../../../../services/coach/lessons/replies.ts";
import { lessonLimits } from "../../../../services/engine/teaching/annotation.ts";
import { useFormId } from "../../../shared/api/use-form-id.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { Form } from "../../../shared/forms/form.tsx";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { TextArea } from "../../../shared/ui/field.tsx";
import { sharingOf } from "../annotation/audience.tsx";
import { useStudies } from "./paths.ts";
import { blankStudy, StudyFields } from "./study-fields.tsx";

export function draftOf(study: ListedStudy): StudyDraft {
  return { title: study.title, description: study.description, ...sharingOf(study) };
}

interface Props {
  /** Without one, a study is started and opened. */
  study?: ListedStudy;
  onClose: () => void;
  /** Goes below the form. */
  children?: ReactNode;
}

export function StudyDialog({ study, onClose, children }: Props): ReactNode {
  const t = useTranslations("lessons.study");
  const router = useRouter();
  const studies = useStudies();
  const me = useMe().data?.account;
  const name = `study/${study?.id ?? "new"}`;
  const idOf = useFormId(name);
  const saved = study ? draftOf(study) : blankStudy;
  const [draft, setDraft, forget] = useDraft(name, saved);

  async function save(): Promise<void> {
    if (study) {
      await studies.write(`/${study.id}`, { method: "PUT", body: draft });
      forget();
      return onClose();
    }
    const id = idOf(draft);
    await studies.write("", { method: "POST", body: { ...draft, id } });
    forget();
    router.push(studies.pageOf(id));
  }

  return (
    <Dialog title={t(study ? "settings" : "new")} onClose={onClose}>
      <Form submit={t(study ? "save" : "create")} onSubmit={save}>
        <StudyFields
          value={draft}
          onChange={setDraft}
          audienceFixed={study && study.author.id !== me?.id}
        />
        <TextArea
          label={t("description")}
          value={draft.description}
          maxLength={lessonLimits.words}
          onChange={(event) => setDraft({ ...draft, description: event.target.value })}
        />
      </Form>
      {children}
    </Dialog>
  );
}
