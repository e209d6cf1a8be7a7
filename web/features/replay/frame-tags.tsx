import { Gavel, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Tag } from "../../shared/ui/tag.tsx";
import { type AnyFrame, isCorrected, type Timeline } from "./timeline/timeline.ts";

interface Props {
  frame: AnyFrame;
  timeline: Timeline;
  intervention: "ruling" | "called" | null;
}

/** Marks where the judge stepped in. */
export function FrameTags({ frame, timeline, intervention }: Props): ReactNode {
  const t = useTranslations("replay.marks");
  return (
    <>
      {intervention && (
        <Tag tone="warning" icon={Gavel}>
          {t(intervention)}
        </Tag>
      )}
      {isCorrected(frame, timeline) && (
        <Tag tone="info" icon={PencilLine}>
          {t("corrected")}
        </Tag>
      )}
    </>
  );
}
