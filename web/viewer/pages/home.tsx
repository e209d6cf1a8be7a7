import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SiteResults } from "../../../services/exchange/site/replies.ts";
import type { Leaders } from "../../../services/league/front-page/replies.ts";
import styles from "../../features/club/front-page/front-page.module.css";
import { LatestResults } from "../../features/club/front-page/latest-results.tsx";
import { LeadersBanner, LeaderTables } from "../../features/club/front-page/leaders.tsx";
import { NextDay } from "../../features/club/front-page/next-day.tsx";
import { splitDays, useSchedule } from "../../features/league/match-days/schedule/use-schedule.ts";
import { useSeason } from "../../features/league/seasons/season.ts";
import { seasonName } from "../../features/league/words.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { EmptyState } from "../../shared/ui/empty-state.tsx";
import { Await } from "../../shared/ui/failure.tsx";
import { Loading } from "../../shared/ui/loading.tsx";
import { TabTitle } from "../../shared/ui/page.tsx";
import { seasonPath, site } from "../site.ts";

const resultsShown = 6;

export function HomePage(): ReactNode {
  const t = useTranslations("site");
  const title = seasonName(useSeason().season);
  const reply = useApi<Leaders>(`${seasonPath}/leaders`);
  const latest = useApi<SiteResults>(`${seasonPath}/results?page=1`);
  const schedule = useSchedule({ season: site.season });
  if (latest.isLoading || schedule.isLoading) return <Loading />;
  const [next] = splitDays(schedule.data?.days ?? []).upcoming;
  const results = latest.data?.results.slice(0, resultsShown) ?? [];
  return (
    <Await reply={reply}>
      {(leaders) => (
        <div className={styles.page}>
          <TabTitle title={title} />
          <h1 className="visually-hidden">{title}</h1>
          {next ? (
            <NextDay day={next} />
          ) : (
            leaders.matches > 0 && <LeadersBanner leaders={leaders} />
          )}
          {site.pages.matches.length === 0 && (
            <EmptyState icon={ScrollText} title={t("noMatches")} />
          )}
          <div className={styles.columns}>
            {leaders.matches > 0 && <LeaderTables leaders={leaders} />}
            {results.length > 0 && <LatestResults results={results} />}
          </div>
        </div>
      )}
    </Await>
  );
}
