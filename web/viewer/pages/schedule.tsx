import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SiteResults } from "../../../services/exchange/site/replies.ts";
import type { Evening, ListedDay } from "../../../services/league/match-days/replies.ts";
import { ResultCards } from "../../features/club/front-page/latest-results.tsx";
import { Section } from "../../features/club/front-page/section.tsx";
import { ShownDay } from "../../features/league/match-days/day.ts";
import { DayBanner } from "../../features/league/match-days/day-banner.tsx";
import styles from "../../features/league/match-days/day-page.module.css";
import { EveningView } from "../../features/league/match-days/evening/evening-view.tsx";
import { eveningPath } from "../../features/league/match-days/evening/use-evening.ts";
import { ScheduleView } from "../../features/league/match-days/schedule/schedule-view.tsx";
import { useSchedule } from "../../features/league/match-days/schedule/use-schedule.ts";
import { pageGame } from "../../games/index.ts";
import { WithGame } from "../../games/with-game.tsx";
import { useAddress } from "../../shared/address/address.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { NotFound } from "../../shared/frame/not-found.tsx";
import { EmptyState } from "../../shared/ui/empty-state.tsx";
import { Await } from "../../shared/ui/failure.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { seasonPath, site } from "../site.ts";

export function SchedulePage(): ReactNode {
  const t = useTranslations("site.sections");
  return (
    <Page title={t("days")}>
      <ScheduleView season={site.season} mayPlan={false} />
    </Page>
  );
}

const readOnly = { club: site.club, organises: false, change: async () => {}, tap: () => {} };

/** Its check-in and its seating are not published. */
function Day({ listed }: { listed: ListedDay }): ReactNode {
  const t = useTranslations("site");
  const reply = useApi<Evening>(eveningPath(site.club, site.season, listed.playedOn, listed.id));
  const results = useApi<SiteResults>(`${seasonPath}/results?day=${listed.id}`).data?.results;
  const day = { ...listed, teams: [], players: [], sittings: [], lineUps: [] };
  return (
    <Await reply={reply}>
      {(evening) => (
        <ShownDay value={{ ...readOnly, day, evening }}>
          <div className={styles.page}>
            <DayBanner withPodium />
            {evening.matches.length > 0 && <EveningView evening={evening} />}
            {results && results.length > 0 && (
              <Section title={t("sections.matches")}>
                <ResultCards results={results} />
              </Section>
            )}
            {results?.length === 0 && <EmptyState icon={ScrollText} title={t("noMatches")} />}
          </div>
        </ShownDay>
      )}
    </Await>
  );
}

export function DayPage(): ReactNode {
  const { day: id } = useAddress();
  return (
    <Await reply={useSchedule({ season: site.season })}>
      {({ days }) => {
        const day = days.find((each) => each.id === id);
        if (!day) return <NotFound />;
        return (
          <WithGame game={pageGame(day.game)}>
            <Day listed={day} />
          </WithGame>
        );
      }}
    </Await>
  );
}
