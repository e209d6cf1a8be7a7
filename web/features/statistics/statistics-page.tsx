"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Statistics } from "../../../services/statistics/replies.ts";
import { useAddress } from "../../shared/address/address.ts";
import { Link } from "../../shared/address/link.tsx";
import { setQuery, useQuery, withQuery } from "../../shared/address/query.ts";
import { Page } from "../../shared/ui/page.tsx";
import { Segmented } from "../../shared/ui/segmented.tsx";
import { NoMatches } from "../club/match-list/no-matches.tsx";
import { FigureDialog } from "./figure-dialog.tsx";
import { Filtered, Filters, isNarrowed, matchFilters, NothingFits } from "./filters.tsx";
import { byRoleName, useGameFigures } from "./game.ts";
import { GameSwitch, Unplayed, useGameChoice, WithFigures } from "./game-choice.tsx";
import styles from "./statistics.module.css";
import { Updating, useFigures } from "./updating.tsx";

const filterNames = [...matchFilters, "player"] as const;

function ClubFigures({ withBots }: { withBots: number }): ReactNode {
  const t = useTranslations("statistics");
  const { club } = useAddress();
  const { id: game, topics } = useGameFigures();
  const filter = useQuery(filterNames);
  const asked = useQuery(["topic"]).topic;
  const topic = topics.find(({ id }) => id === asked) ?? topics[0];
  const path = withQuery(`/api/clubs/${club}/statistics`, { ...filter, ...byRoleName, game });
  const reply = useFigures<Statistics>(path);

  if (!isNarrowed(filter) && !reply.isLoading && reply.data?.matches === 0) {
    return <Unplayed withBots={withBots} />;
  }

  function figures(statistics: Statistics): ReactNode {
    if (statistics.matches === 0) return <NothingFits title={t("nothingFits")} filter={filter} />;
    const { player, ...rest } = filter;
    const theirPage = withQuery(`/c/${club}/players/${player}`, { ...rest, game });
    return (
      <>
        <Updating reply={statistics} />
        {player && (
          <p className={styles.hint}>
            {t("onePlayer")} <Link href={theirPage}>{t("theirPage")}</Link>
          </p>
        )}
        {!player && filter.team && <p className={styles.hint}>{t("oneTeam")}</p>}
        {filter.opponent && <p className={styles.hint}>{t("facing")}</p>}
        <topic.Figures statistics={statistics} own={Boolean(player || filter.team)} />
        <p className={styles.hint}>{t("legend")}</p>
        <FigureDialog statistics={statistics} filter={filter} />
      </>
    );
  }

  const matches = reply.error || reply.isLoading ? undefined : reply.data?.matches;
  return (
    <>
      <Filters names={filterNames}>
        <div className={styles.topics}>
          <Segmented
            label={t("topic")}
            options={topics.map(({ id }) => ({ value: id, label: t(`topics.${id}`) }))}
            value={topic.id}
            onChange={(next) => setQuery({ topic: next === topics[0].id ? null : next }, "push")}
          />
        </div>
      </Filters>
      <p className={styles.counted} aria-live="polite">
        {matches !== undefined && t("counted", { matches })}
      </p>
      <Filtered reply={reply} filter={filter}>
        {figures}
      </Filtered>
    </>
  );
}

export function StatisticsPage(): ReactNode {
  const t = useTranslations("statistics");
  const choice = useGameChoice();
  if (choice.blank) {
    return (
      <Page title={t("title")} subtitle={t("onlyFinished")}>
        <NoMatches />
      </Page>
    );
  }
  return (
    <Page title={t("title")} actions={<GameSwitch choice={choice} />}>
      <WithFigures choice={choice}>
        <ClubFigures withBots={choice.withBots} />
      </WithFigures>
    </Page>
  );
}
