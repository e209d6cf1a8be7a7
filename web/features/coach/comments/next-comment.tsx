import { ChevronRight, MessageSquareText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Comment } from "../../../../services/coach/lessons/replies.ts";
import { frameOfStep } from "../../replay/timeline/navigation.ts";
import { StepLink } from "../../replay/timeline/step-link.tsx";
import type { ReplayCursor } from "../../replay/timeline/use-cursor.ts";
import styles from "./comments.module.css";

interface Props {
  cursor: ReplayCursor;
  /** In the order of play. */
  comments: readonly Comment[];
}

/** Tells a reader that the match has comments, and leads through them. */
export function NextComment({ cursor, comments }: Props): ReactNode {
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
