"use client";

import { BookPlus, Search } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Study } from "../../../../services/coach/lessons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { AudienceTag } from "../annotation/audience.tsx";
import { ChapterView } from "./chapter/chapter-view.tsx";
import { useStudies } from "./paths.ts";
import { StudyActions } from "./study-actions.tsx";

function NoChapters({ study }: { study: Study }): ReactNode {
  const t = useTranslations("lessons");
  const { club } = useAddress();
  if (!study.may.edit) return <EmptyState icon={BookPlus} title={t("study.empty")} />;
  return (
    <EmptyState icon={BookPlus} title={t("study.empty")} hint={t("study.emptyHint")}>
      <ButtonLink variant="primary" icon={Search} href={`/c/${club}/moments`}>
        {t("moments.title")}
      </ButtonLink>
      <ButtonLink href={`/c/${club}/matches`}>{t("study.toMatches")}</ButtonLink>
    </EmptyState>
  );
}

function OpenStudy({ study }: { study: Study }): ReactNode {
  const named = useQuery(["chapter"]).chapter;
  const chapter = study.chapters.find(({ id }) => id === named) ?? study.chapters[0];
  return (
    <Page
      title={study.title}
      subtitle={
        <>
          {study.author.name} <AudienceTag of={study} />
        </>
      }
      actions={<StudyActions study={study} />}
    >
      {chapter ? (
        <ChapterView key={chapter.id} study={study} chapter={chapter} />
      ) : (
        <NoChapters study={study} />
      )}
    </Page>
  );
}

export function StudyPage(): ReactNode {
  const { path, open } = useStudies();
  const reply = useApi<Study>(`${path}/${open}`);
  return <Await reply={reply}>{(study) => <OpenStudy study={study} />}</Await>;
}
