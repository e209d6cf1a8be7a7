import { CirclePlus, FileUp, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { PaperLink } from "../../judge/paper/paper-link.tsx";
import { DemoButton } from "../home/demo-button.tsx";

/** A club's first page, before its first match. */
export function NoMatches(): ReactNode {
  const t = useTranslations("matches.none");
  const club = useClub().data;
  if (!club) return null;
  if (!mayJudge(club)) return <EmptyState icon={ScrollText} title={t("title")} hint={t("wait")} />;
  return (
    <EmptyState icon={ScrollText} title={t("title")} hint={t("hint")}>
      <ButtonLink variant="primary" icon={CirclePlus} href={`/c/${club.slug}/new`}>
        {t("new")}
      </ButtonLink>
      <ButtonLink icon={FileUp} href={`/c/${club.slug}/import`}>
        {t("import")}
      </ButtonLink>
      <PaperLink />
      <DemoButton />
    </EmptyState>
  );
}
