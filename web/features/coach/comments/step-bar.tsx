import { BookPlus, MessageSquarePlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import { stepsAt } from "../../replay/timeline/navigation.ts";
import { DrawnArrows } from "../annotation/arrows.tsx";
import { Annotated } from "../annotation/marks.tsx";
import type { CoachProps } from "../panel.ts";
import { useVideo } from "../video/use-video.ts";
import styles from "./comments.module.css";
import { NextComment } from "./next-comment.tsx";
import { useComments } from "./use-comments.ts";

const AddToStudy = onDemand(async () => {
  return (await import("../studies/chapter/add-to-study.tsx")).AddToStudy;
});
const VideoLink = onDemand(async () => (await import("../video/video-link.tsx")).VideoLink);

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
