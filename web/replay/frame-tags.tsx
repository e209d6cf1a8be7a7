import { Gavel, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Tag } from "../ui/tag.tsx";
import type { Frame } from "./story/frames.ts";
import { isCorrected, type Story } from "./story/story.ts";
import { interventionIn } from "./story/telling.ts";

/** Marks where the judge stepped in. */
export function FrameTags({ frame, story }: { frame: Frame; story: Story }): ReactNode {
  const t = useTranslations("replay.marks");
  const intervention = interventionIn(frame);
  return (
    <>
      {intervention && (
        <Tag tone="warning" icon={Gavel}>
          {t(intervention)}
        </Tag>
      )}
      {isCorrected(frame, story) && (
        <Tag tone="info" icon={PencilLine}>
          {t("corrected")}
        </Tag>
      )}
    </>
  );
}
