import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import type { Comment, Sharing } from "../../../../services/coach/lessons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { useFormId } from "../../../shared/api/use-form-id.ts";
import { Form } from "../../../shared/forms/form.tsx";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { AudienceField } from "../annotation/audience.tsx";
import { AnnotationFields, annotationOf } from "../annotation/fields.tsx";
import styles from "./comments.module.css";
import { useComments } from "./use-comments.ts";

interface Props {
  /** The id of the step on the table, where the comment is saved. */
  step: string;
  /** The comment to change. Without one, a new one is written. */
  comment: Comment | null;
  sharing: Sharing;
  onClose: () => void;
}

export function Composer({ step, comment, onClose, ...props }: Props): ReactNode {
  const t = useTranslations("lessons.comments");
  const ui = useTranslations("ui");
  const { path } = useComments();
  const element = useRef<HTMLDivElement>(null);
  const draft = `comment/${useAddress().match}/${comment?.id ?? "new"}`;
  const idOf = useFormId(draft);
  const [annotation, setAnnotation, forget] = useDraft(draft, annotationOf(comment));
  const [sharing, setSharing] = useDraft(`${draft}/sharing`, props.sharing);

  useEffect(() => element.current?.querySelector("textarea")?.focus(), []);

  function close(): void {
    forget();
    onClose();
  }

  async function save(): Promise<void> {
    const body = { step, ...annotation, ...sharing };
    if (comment) await api(`${path}/${comment.id}`, { method: "PUT", body });
    else await api(path, { method: "POST", body: { ...body, id: idOf(body) } });
    await refresh(path);
    close();
  }

  const moves = comment !== null && comment.step !== step;
  return (
    <div ref={element} className={styles.composer}>
      <Form submit={t(moves ? "saveHere" : "save")} onSubmit={save}>
        <AnnotationFields
          label={t("words")}
          value={annotation}
          onChange={(changes) => setAnnotation({ ...annotation, ...changes })}
          drawable
        />
        <AudienceField value={sharing} onChange={setSharing} />
      </Form>
      <Button variant="quiet" onClick={close}>
        {ui("cancel")}
      </Button>
    </div>
  );
}
