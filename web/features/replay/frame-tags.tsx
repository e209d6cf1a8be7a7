import { Gavel, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Tag } from "../../shared/ui/tag.tsx";
import { type AnyFrame, isCorrected, type Story } from "./story.ts";

interface Props {
  frame: AnyFrame;
  story: Story;
  intervention: "ruling" | "called" | null;
}

/** Marks where the judge stepped in. */
export function FrameTags({ frame, story, intervention }: Props): ReactNode {
  const t = useTranslations("replay.marks");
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
