import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Standings } from "../../../../services/league/standings/replies.ts";
import { Link } from "../../../shared/address/link.tsx";
import { setQuery, useQuery, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { NewMatchLink } from "../seasons/matches-tab.tsx";
import { useSeason } from "../seasons/season.ts";
import styles from "../seasons/seasons.module.css";
import { StandingsActions } from "./actions.tsx";
import { BreakdownDialog } from "./breakdown-dialog.tsx";
import { Choices } from "./choices.tsx";
import { PrintableStandings } from "./printable.tsx";
import { useShownKind } from "./view.ts";

function Tables({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations("seasons.standings");
  const { season, club, mayRun } = useSeason();
  const demo = useClub().data?.demo;
  const kind = useShownKind(standings);
  const { who } = useQuery(["who"]);
  const page = `/c/${club}/seasons/${season.id}`;
  const { drafts } = standings;
  const isEmpty = standings[kind].length === 0;
  return (
    <>
      <div className={styles.bar}>
        <Choices standings={standings} stages={season.stages} />
        {!isEmpty && <StandingsActions standings={standings} />}
      </div>
      {mayRun && drafts > 0 && (
        <Notice tone="warning">
          <Link href={`${page}?tab=matches&status=draft`}>{t("drafts", { drafts })}</Link>
        </Notice>
      )}
      {isEmpty ? (
        <EmptyState icon={Trophy} title={t("none")} hint={t("noneHint")}>
          <NewMatchLink />
          {mayRun && season.teams.length === 0 && (
            <ButtonLink href={`${page}?tab=teams`}>{t("addTeams")}</ButtonLink>
          )}
        </EmptyState>
      ) : (
        <PrintableStandings
          standings={standings}
          demo={demo}
          onOpen={({ id }) => setQuery({ who: id })}
        />
      )}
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
