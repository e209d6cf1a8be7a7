import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SiteResults } from "../../../services/exchange/site/replies.ts";
import { ResultCards } from "../../features/club/front-page/latest-results.tsx";
import { useQuery } from "../../shared/address/query.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { EmptyState } from "../../shared/ui/empty-state.tsx";
import { Await } from "../../shared/ui/failure.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { Pager } from "../../shared/ui/pager.tsx";
import { seasonPath } from "../site.ts";

export function MatchesPage(): ReactNode {
  const t = useTranslations("site");
  const page = Number(useQuery(["page"]).page) || 1;
  const reply = useApi<SiteResults>(`${seasonPath}/results?page=${page}`, {
    keepPreviousData: true,
  });
  return (
    <Page title={t("sections.matches")}>
      <Await reply={reply}>
        {(list) => (
          <>
            {list.total === 0 && <EmptyState icon={ScrollText} title={t("noMatches")} />}
            <ResultCards results={list.results} />
            <Pager list={list} />
          </>
        )}
      </Await>
    </Page>
  );
}
