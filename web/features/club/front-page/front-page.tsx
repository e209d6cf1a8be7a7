import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClubView } from "../../../../services/clubs/replies.ts";
import type { FrontPage as Reply } from "../../../../services/league/front-page/replies.ts";
import type { ListedDay } from "../../../../services/league/match-days/replies.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { mayJudge } from "../../../shared/api/use-club.ts";
import { Credits } from "../../../shared/art/credits.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";
import { DayCard } from "../../league/match-days/schedule/day-card.tsx";
import { splitDays, useSchedule } from "../../league/match-days/schedule/use-schedule.ts";
import { BotMatches } from "../match-list/bot-matches.tsx";
import { MatchRows } from "../match-list/match-rows.tsx";
import { NoMatches } from "../match-list/no-matches.tsx";
import styles from "./front-page.module.css";
import { LatestResults } from "./latest-results.tsx";
import { LeadersBanner, LeaderTables } from "./leaders.tsx";
import { NextDay } from "./next-day.tsx";
import { NextStep } from "./next-step.tsx";
import { Section } from "./section.tsx";

/** In milliseconds. */
const refreshInterval = 20_000;
const daysShown = 3;

interface Props {
  club: ClubView;
  page: Reply;
  /** The nearest first. */
  upcoming: readonly ListedDay[];
}

function Sections({ club, page, upcoming }: Props): ReactNode {
  const t = useTranslations("frontPage");
  const { running, results, leaders, openSeasons } = page;
  const [next, ...later] = upcoming;
  const isBlank = running.length + results.length + upcoming.length === 0;
  return (
    <div className={styles.page}>
      {mayJudge(club) && !(isBlank && openSeasons.length === 0) && (
        <NextStep page={page} upcoming={upcoming} />
      )}
      {next ? <NextDay day={next} /> : leaders && <LeadersBanner leaders={leaders} />}
      {running.length > 0 && (
        <Section title={t("live")}>
          <MatchRows matches={running} />
        </Section>
      )}
      {isBlank && <NoMatches />}
      <div className={styles.columns}>
        {leaders && <LeaderTables leaders={leaders} belowPodium={!next} />}
        {results.length > 0 && <LatestResults results={results} />}
        {later.length > 0 && (
          <Section title={t("later")} more={{ href: `/c/${club.slug}/days`, label: t("schedule") }}>
            {later.map((day) => (
              <DayCard key={day.id} day={day} />
            ))}
          </Section>
        )}
      </div>
      <div className={styles.buttons}>
        <BotMatches />
      </div>
    </div>
  );
}

/** Tonight or next, what is live, who leads and the latest results. */
export function FrontPage({ club }: { club: ClubView }): ReactNode {
  const reply = useApi<Reply>(`/api/clubs/${club.slug}/front-page`, { refreshInterval });
  const schedule = useSchedule({ limit: daysShown }, { refreshInterval });
  const { upcoming } = splitDays(schedule.data?.days ?? []);
  // The two come together, so that nothing moves under a thumb.
  if (schedule.isLoading) return <Loading />;
  return (
    <>
      <TabTitle title={club.name} />
      <h1 className="visually-hidden">{club.name}</h1>
      <Await reply={reply}>
        {(page) => <Sections club={club} page={page} upcoming={upcoming} />}
      </Await>
      {reply.data && <Credits />}
    </>
  );
}
