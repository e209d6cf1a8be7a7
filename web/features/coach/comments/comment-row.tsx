import { Pencil, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Comment } from "../../../../services/coach/lessons/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { IconButton } from "../../../shared/ui/button.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { frameOfStep } from "../../replay/timeline/navigation.ts";
import { StepLink } from "../../replay/timeline/step-link.tsx";
import type { ReplayCursor } from "../../replay/timeline/use-cursor.ts";
import { AudienceTag } from "../annotation/audience.tsx";
import { Annotated } from "../annotation/marks.tsx";
import styles from "./comments.module.css";
import { useComments } from "./use-comments.ts";

interface Props {
  comment: Comment;
  cursor: ReplayCursor;
  onEdit: () => void;
}

export function CommentRow({ comment, cursor, onEdit }: Props): ReactNode {
  const t = useTranslations("lessons.comments");
  const say = useWording();
  const { path } = useComments();
  const [deleting, setDeleting] = useState(false);
  const frame = frameOfStep(cursor.timeline, comment.step);

  async function remove(): Promise<void> {
    await api(`${path}/${comment.id}`, { method: "DELETE" });
    await refresh(path);
  }

  return (
    <li className={styles.comment}>
      <header>
        {frame ? (
          <StepLink cursor={cursor} index={frame.index}>
            {say(comment.place)}
          </StepLink>
        ) : (
          <span>
            {say(comment.place)} <Tag tone="warning">{t("stranded")}</Tag>
          </span>
        )}
        {comment.may.edit && <IconButton icon={Pencil} label={t("edit")} onClick={onEdit} />}
        {comment.may.delete && (
          <IconButton icon={Trash2} label={t("delete")} onClick={() => setDeleting(true)} />
        )}
      </header>
      <Annotated annotation={comment} />
      <footer>
        {comment.author.name} <AudienceTag of={comment} /> {comment.edited && t("edited")}
      </footer>
      {deleting && (
        <Confirm
          title={t("delete")}
          verb={t("deleteVerb")}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          {t("deleteWarning")}
        </Confirm>
      )}
    </li>
  );
}
