"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { pageGame } from "../../../games/index.ts";
import { WithGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { setQuery, useQuery, withQuery } from "../../../shared/address/query.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { ScheduleTab } from "../match-days/schedule/schedule-view.tsx";
import { LedgerTab } from "../points/ledger/ledger-tab.tsx";
import { PointsDialog } from "../points/points-dialog.tsx";
import { SchemeTab } from "../points/scheme/scheme-tab.tsx";
import { RegulationsTab } from "../regulations/season-tab.tsx";
import { StandingsTab } from "../standings/standings-tab.tsx";
import { TeamsTab } from "../teams/teams-tab.tsx";
import { MatchesTab } from "./matches-tab.tsx";
import { ShownSeason, useSeason, useSeasonReply } from "./season.ts";
import { SeasonActions } from "./season-actions.tsx";
import styles from "./seasons.module.css";
import { StagesTab } from "./stages/stages-tab.tsx";

const tabs = {
  standings: StandingsTab,
  schedule: ScheduleTab,
  matches: MatchesTab,
  teams: TeamsTab,
  stages: StagesTab,
  regulations: RegulationsTab,
  scheme: SchemeTab,
  ledger: LedgerTab,
};
const tabNames = Object.keys(tabs) as (keyof typeof tabs)[];

function Tabs(): ReactNode {
  const t = useTranslations("seasons");
  const say = useWording();
  const { season, club } = useSeason();
  const query = useQuery(["tab", "match", "seat"]);
  const game = pageGame(season.game);
  const offered = tabNames.filter((name) => name !== "regulations" || game.regulations);
  const open = offered.find((name) => name === query.tab) ?? "standings";
  const Tab = tabs[open];
  const about = dotted(season.competition, say(game.name), season.closed && t("closed"));
  return (
    <Page title={season.name} subtitle={about} actions={<SeasonActions />}>
      <nav aria-label={t("sections")} className={styles.tabs}>
        {offered.map((name) => (
          <Link
            key={name}
            href={withQuery(`/c/${club}/seasons/${season.id}`, {
              tab: name === "standings" ? null : name,
            })}
            aria-current={name === open ? "page" : undefined}
          >
            {t(`tabs.${name}`)}
          </Link>
        ))}
      </nav>
      <Tab />
      {query.match && (
        <WithGame game={game} fallback={null}>
          <PointsDialog
            match={query.match}
            seat={Number(query.seat)}
            onClose={() => setQuery({ match: null, seat: null })}
          />
        </WithGame>
      )}
    </Page>
  );
}

export function SeasonPage(): ReactNode {
  return (
    <Await reply={useSeasonReply(useAddress().season)}>
      {(season) => (
        <ShownSeason key={season.id} value={season}>
          <Tabs />
        </ShownSeason>
      )}
    </Await>
  );
}
