import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { StudyDraft } from "../../services/analytics/lessons/replies.ts";
import { lessonLimits } from "../../services/games/teaching/annotation.ts";
import { AudienceField } from "../annotation/audience.tsx";
import { useClub } from "../api/use-club.ts";
import { Input } from "../forms/form.tsx";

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
