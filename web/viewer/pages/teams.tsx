import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TeamsTab } from "../../features/league/teams/teams-tab.tsx";
import { Page } from "../../shared/ui/page.tsx";

export function TeamsPage(): ReactNode {
  const t = useTranslations("site.sections");
  return (
    <Page title={t("teams")}>
      <TeamsTab />
    </Page>
  );
}
