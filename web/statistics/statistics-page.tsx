"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Statistics } from "../../services/analytics/replies.ts";
import { useAddress } from "../address/address.ts";
import { Link } from "../address/link.tsx";
import { setQuery, useQuery, withQuery } from "../address/query.ts";
import { useApi } from "../api/use-api.ts";
import { NoMatches } from "../match-list/no-matches.tsx";
import { Page } from "../ui/page.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { FigureDialog } from "./figure-dialog.tsx";
import { Filtered, isNarrowed, NothingFits } from "./filtered.tsx";
import { Filters } from "./filters.tsx";
import { Potions } from "./potions.tsx";
import { Sheriff } from "./sheriff.tsx";
import styles from "./statistics.module.css";
import { Wins } from "./wins.tsx";

const filterNames = ["from", "to", "board", "player", "kind"] as const;
const topics = ["wins", "sheriff", "potions"] as const;

export function StatisticsPage(): ReactNode {
  const t = useTranslations("statistics");
  const { club } = useAddress();
  const filter = useQuery(filterNames);
  const asked = useQuery(["topic"]).topic;
  const topic = topics.find((each) => each === asked) ?? "wins";
  const path = withQuery(`/api/clubs/${club}/statistics`, filter);
  const reply = useApi<Statistics>(path, { keepPreviousData: true });

  if (!isNarrowed(filter) && !reply.isLoading && reply.data?.matches === 0) {
    return (
      <Page title={t("title")} subtitle={t("onlyFinished")}>
        <NoMatches />
      </Page>
    );
  }

  function figures(statistics: Statistics): ReactNode {
    if (statistics.matches === 0) return <NothingFits title={t("nothingFits")} filter={filter} />;
    const { player, ...rest } = filter;
    return (
      <>
        <p className={styles.hint} aria-live="polite">
          <b>{t("counted", { matches: statistics.matches })}</b> {t("legend")}
        </p>
        {player && (
          <p className={styles.hint}>
            {t("onePlayer")}{" "}
            <Link href={withQuery(`/c/${club}/players/${player}`, rest)}>{t("theirPage")}</Link>
          </p>
        )}
        {topic === "wins" && <Wins statistics={statistics} own={player !== ""} />}
        {topic === "sheriff" && <Sheriff statistics={statistics} />}
        {topic === "potions" && <Potions statistics={statistics} />}
        <FigureDialog statistics={statistics} filter={filter} />
      </>
    );
  }

  return (
    <Page title={t("title")}>
      <Filters names={filterNames}>
        <Segmented
          label={t("topic")}
          options={topics.map((value) => ({ value, label: t(`topics.${value}`) }))}
          value={topic}
          onChange={(next) => setQuery({ topic: next === "wins" ? null : next }, "push")}
        />
      </Filters>
      <Filtered reply={reply} filter={filter}>
        {figures}
      </Filtered>
    </Page>
  );
}
