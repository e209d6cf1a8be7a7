import { MessageSquarePlus, Pencil, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Comment, Sharing } from "../../../../services/coach/lessons/replies.ts";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { frameOfStep, stepsAt } from "../../replay/timeline/navigation.ts";
import { StepLink } from "../../replay/timeline/step-link.tsx";
import type { Cursor } from "../../replay/timeline/use-cursor.ts";
import { AudienceTag, sharingOf } from "../annotation/audience.tsx";
import { Annotated } from "../annotation/marks.tsx";
import type { CoachProps } from "../panel.ts";
import styles from "./comments.module.css";
import { Composer } from "./composer.tsx";
import { useComments } from "./use-comments.ts";

interface Props {
  comment: Comment;
  cursor: Cursor;
  onEdit: () => void;
}

function CommentRow({ comment, cursor, onEdit }: Props): ReactNode {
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

/** As one's last comment on this match was shared; the first is private. */
function usualSharing(comments: readonly Comment[]): Sharing {
  const own = comments.filter(({ may }) => may.edit);
  const last = own.toSorted((one, other) => one.at.localeCompare(other.at)).at(-1);
  return last ? sharingOf(last) : { audience: "private", team: null };
}

function Listed({ cursor, comments }: CoachProps & { comments: readonly Comment[] }): ReactNode {
  const t = useTranslations("lessons.comments");
  const writing = useQuery(["comment"]).comment;
  const edited = comments.find(({ id, may }) => id === writing && may.edit) ?? null;
  const here = stepsAt(cursor.timeline, cursor.frame);

  function edit({ id, step }: Comment): void {
    const frame = frameOfStep(cursor.timeline, step);
    if (frame) cursor.goTo(frame.index);
    setQuery({ comment: id });
  }

  if (edited || writing === "new") {
    return (
      <Composer
        key={writing}
        step={here.find((step) => step === edited?.step) ?? here[0] ?? ""}
        comment={edited}
        sharing={edited ? sharingOf(edited) : usualSharing(comments)}
        onClose={() => setQuery({ comment: null })}
      />
    );
  }
  if (comments.length === 0) {
    return (
      <div className={styles.empty}>
        <p>{t("none")}</p>
        <Button icon={MessageSquarePlus} onClick={() => setQuery({ comment: "new" })}>
          {t("first")}
        </Button>
      </div>
    );
  }
  return (
    <>
      <ol className={styles.list}>
        {comments.map((comment) => (
          <CommentRow
            key={comment.id}
            comment={comment}
            cursor={cursor}
            onEdit={() => edit(comment)}
          />
        ))}
      </ol>
      {comments.some(({ stranded }) => stranded) && (
        <p className={styles.empty}>{t("strandedHint")}</p>
      )}
    </>
  );
}

/** All the comments on a match, or the one being written. */
export function Comments(props: CoachProps): ReactNode {
  const t = useTranslations("lessons.comments");
  const { isMember, reply } = useComments();
  if (!isMember) return <p className={styles.empty}>{t("membersOnly")}</p>;
  return <Await reply={reply}>{({ comments }) => <Listed {...props} comments={comments} />}</Await>;
}
