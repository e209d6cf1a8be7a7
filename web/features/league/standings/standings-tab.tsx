import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Standings } from "../../../../services/league/standings/replies.ts";
import { Link } from "../../../shared/address/link.tsx";
import { setQuery, useQuery, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { DayCard } from "../match-days/schedule/day-card.tsx";
import { splitDays, useSchedule } from "../match-days/schedule/use-schedule.ts";
import { NewMatchLink } from "../seasons/matches-tab.tsx";
import { useSeason } from "../seasons/season.ts";
import { StandingsActions } from "./actions.tsx";
import { StandingsBoard } from "./board.tsx";
import { BreakdownDialog } from "./breakdown-dialog.tsx";
import { StandingsShare } from "./share.tsx";
import { useShownKind } from "./view.ts";

function NextDay(): ReactNode {
  const { season } = useSeason();
  const days = useSchedule({ season: season.id }).data?.days ?? [];
  const [next] = splitDays(days).upcoming;
  return next && !season.closed && <DayCard day={next} inSeason />;
}

function Tables({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations("seasons.standings");
  const { season, club, mayRun } = useSeason();
  const demo = useClub().data?.demo;
  const kind = useShownKind(standings);
  const { who } = useQuery(["who"]);
  const page = `/c/${club}/seasons/${season.id}`;
  const { drafts } = standings;
  const lead = (
    <>
      {mayRun && drafts > 0 && (
        <Notice tone="warning">
          <Link href={`${page}?tab=matches&status=draft`}>{t("drafts", { drafts })}</Link>
        </Notice>
      )}
      <NextDay />
    </>
  );
  return (
    <>
      <StandingsBoard
        standings={standings}
        stages={season.stages}
        demo={demo}
        share={<StandingsShare standings={standings} />}
        lead={lead}
        actions={<StandingsActions standings={standings} />}
        onOpen={({ id }) => setQuery({ who: id })}
      >
        <NewMatchLink />
        {mayRun && season.teams.length === 0 && (
          <ButtonLink href={`${page}?tab=teams`}>{t("addTeams")}</ButtonLink>
        )}
      </StandingsBoard>
      {who && <BreakdownDialog kind={kind} who={who} />}
    </>
  );
}

export function StandingsTab(): ReactNode {
  const part = useQuery(["stage", "group"]);
  const reply = useApi<Standings>(withQuery(`${useSeason().path}/standings`, part), {
    keepPreviousData: true,
  });
  return <Await reply={reply}>{(standings) => <Tables standings={standings} />}</Await>;
}
