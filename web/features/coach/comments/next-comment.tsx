import { ChevronRight, MessageSquareText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Comment } from "../../../../services/coach/lessons/replies.ts";
import { frameOfStep } from "../../replay/places.ts";
import { StepLink } from "../../replay/step-link.tsx";
import type { Place } from "../../replay/use-place.ts";
import styles from "./comments.module.css";

interface Props {
  place: Place;
  /** In the order of play. */
  comments: readonly Comment[];
}

/** Tells a reader that the match has comments, and leads through them. */
export function NextComment({ place, comments }: Props): ReactNode {
  const t = useTranslations("lessons.comments");
  const frames = comments.flatMap(({ step }) => frameOfStep(place.story, step)?.index ?? []);
  const later = frames.find((index) => index > place.frame.index);
  const index = later ?? frames[0];
  if (index === undefined || index === place.frame.index) return null;
  return (
    <div className={styles.next}>
      <StepLink place={place} index={index}>
        <MessageSquareText />
        <span>{t("count", { count: frames.length })}</span>
        {t(later === undefined ? "toFirst" : "toNext")} <ChevronRight />
      </StepLink>
    </div>
  );
}
