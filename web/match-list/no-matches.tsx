import { CirclePlus, FileUp, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { mayJudge, useClub } from "../api/use-club.ts";
import { DemoButton } from "../demo/demo-button.tsx";
import { PaperLink } from "../paper/paper-link.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";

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
