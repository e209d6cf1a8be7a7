import { CircleHelp, type LucideIcon, ThumbsDown, ThumbsUp } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Annotation, Mark } from "../../../../services/engine/teaching/annotation.ts";
import { Tag, type Tone } from "../../../shared/ui/tag.tsx";
import styles from "./annotation.module.css";

export const markLooks: Readonly<Record<Mark, { tone: Tone; icon: LucideIcon }>> = {
  good: { tone: "success", icon: ThumbsUp },
  bad: { tone: "danger", icon: ThumbsDown },
  doubtful: { tone: "warning", icon: CircleHelp },
};

/** An arrow in words, for whoever cannot see the table. */
export function useArrowName(): (arrow: Annotation["arrows"][number]) => string {
  const t = useTranslations("lessons.annotation");
  return ({ from, to }) => (from === to ? t("ring", { from }) : t("arrow", { from, to }));
}

/** The mark, the words and the arrows' names. */
export function Annotated({ annotation }: { annotation: Annotation }): ReactNode {
  const t = useTranslations("lessons.annotation");
  const nameOf = useArrowName();
  const { words, mark, arrows } = annotation;
  if (!words && !mark && arrows.length === 0) return null;
  return (
    <p className={styles.words}>
      {mark && <Tag {...markLooks[mark]}>{t(`marks.${mark}`)}</Tag>} {words}{" "}
      {arrows.length > 0 && <small>{arrows.map(nameOf).join(t("comma"))}</small>}
    </p>
  );
}
