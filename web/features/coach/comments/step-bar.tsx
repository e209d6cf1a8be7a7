import { BookPlus, ChevronRight, MessageSquarePlus, MessageSquareText } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Comment } from "../../../../services/coach/lessons/replies.ts";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import { frameOfStep, stepsAt } from "../../replay/timeline/navigation.ts";
import { StepLink } from "../../replay/timeline/step-link.tsx";
import type { Cursor } from "../../replay/timeline/use-cursor.ts";
import { DrawnArrows } from "../annotation/arrows.tsx";
import { Annotated } from "../annotation/marks.tsx";
import type { CoachProps } from "../panel.ts";
import { useVideo } from "../video/use-video.ts";
import styles from "./comments.module.css";
import { useComments } from "./use-comments.ts";

const AddToStudy = onDemand(async () => {
  return (await import("../studies/chapter/add-to-study.tsx")).AddToStudy;
});
const VideoLink = onDemand(async () => (await import("../video/video-link.tsx")).VideoLink);

interface Props {
  cursor: Cursor;
  /** In the order of play. */
  comments: readonly Comment[];
}

/** Tells a reader that the match has comments, and leads through them. */
function NextComment({ cursor, comments }: Props): ReactNode {
  const t = useTranslations("lessons.comments");
  const frames = comments.flatMap(({ step }) => frameOfStep(cursor.timeline, step)?.index ?? []);
  const later = frames.find((index) => index > cursor.frame.index);
  const index = later ?? frames[0];
  if (index === undefined || index === cursor.frame.index) return null;
  return (
    <div className={styles.next}>
      <StepLink cursor={cursor} index={index}>
        <MessageSquareText />
        <span>{t("count", { count: frames.length })}</span>
        {t(later === undefined ? "toFirst" : "toNext")} <ChevronRight />
      </StepLink>
    </div>
  );
}

/** Below the caption: what has been said of this step, and what can be done with it. */
export function StepBar({ match, cursor }: CoachProps): ReactNode {
  const t = useTranslations("lessons");
  const { isMember, reply } = useComments();
  const video = useVideo().reply.data?.video;
  const query = useQuery(["panel", "comment"]);
  const [adding, setAdding] = useState(false);
  const steps = stepsAt(cursor.timeline, cursor.frame);
  const writing = query.panel === "comments" ? query.comment : "";
  const comments = reply.data?.comments ?? [];
  const here = comments.filter(({ id, step }) => steps.includes(step) && id !== writing);
  return (
    <>
      {isMember && (
        <>
          <Button
            icon={MessageSquarePlus}
            onClick={() => setQuery({ panel: "comments", comment: "new" })}
          >
            {t("comments.add")}
          </Button>
          <Button icon={BookPlus} onClick={() => setAdding(true)}>
            {t("chapter.add")}
          </Button>
        </>
      )}
      {video && (
        <VideoLink match={match} pacing={cursor.timeline} step={steps[0] ?? ""} video={video} />
      )}
      {here.length > 0 && !writing && (
        <ul aria-label={t("comments.here")} className={styles.here}>
          {here.map((comment) => (
            <li key={comment.id}>
              <b>{comment.author.name}</b>
              <Annotated annotation={comment} />
            </li>
          ))}
        </ul>
      )}
      {query.panel !== "comments" && <NextComment cursor={cursor} comments={comments} />}
      <DrawnArrows drawings={here} />
      {adding && (
        <AddToStudy
          match={match.id}
          steps={steps}
          viewer={cursor.viewer}
          annotation={here.findLast(({ may }) => may.edit)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
