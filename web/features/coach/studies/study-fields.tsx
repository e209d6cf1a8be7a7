import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { StudyDraft } from "../../../../services/coach/lessons/replies.ts";
import { lessonLimits } from "../../../../services/engine/teaching/annotation.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { Input } from "../../../shared/forms/form.tsx";
import { AudienceField } from "../annotation/audience.tsx";

export const blankStudy: StudyDraft = {
  title: "",
  description: "",
  audience: "private",
  team: null,
};

interface Props {
  value: StudyDraft;
  onChange: (draft: StudyDraft) => void;
  /** For an editor who is not its author. */
  audienceFixed?: boolean;
}

export function StudyFields({ value, onChange, audienceFixed }: Props): ReactNode {
  const t = useTranslations("lessons.study");
  return (
    <>
      <Input
        name="title"
        label={t("name")}
        value={value.title}
        maxLength={lessonLimits.title}
        autoComplete="off"
        onChange={(event) => onChange({ ...value, title: event.target.value })}
      />
      <AudienceField
        value={value}
        onChange={(sharing) => onChange({ ...value, ...sharing })}
        withPublic={useClub().data?.visibility === "public"}
        disabled={audienceFixed}
      />
    </>
  );
}
