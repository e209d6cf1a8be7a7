"use client";

import { EyeOff, SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { MatchList as List, PlayedBoards } from "../../../../services/matches/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await, Failure } from "../../../shared/ui/failure.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { Pager } from "../../../shared/ui/pager.tsx";
import { ExportButton } from "../export/export-button.tsx";
import { clearFilters, listParameters } from "./filter.ts";
import { MatchFilters, TypedFilter } from "./match-filters.tsx";
import styles from "./match-list.module.css";
import { MatchRows } from "./match-rows.tsx";
import { NoMatches } from "./no-matches.tsx";
import { isUnspoiled, rememberUnspoiled } from "./spoilers.ts";

const runningShown = 5;

function NothingFound({ title }: { title: string }): ReactNode {
  const t = useTranslations("matches");
  return (
    <EmptyState icon={SearchX} title={title}>
      <Button onClick={() => clearFilters(listParameters)}>{t("showAll")}</Button>
    </EmptyState>
  );
}

export function MatchList(): ReactNode {
  const t = useTranslations("matches");
  const path = `/api/clubs/${useAddress().club}/matches`;
  const query = useQuery(listParameters);
  const narrowed = listParameters.some((name) => query[name] !== "");
  const reply = useApi<List>(withQuery(path, query), { keepPreviousData: true });
  // Whatever their dates, these come first: someone may need to get back to one at once.
  const runningPath = withQuery(path, { status: "running", pageSize: runningShown });
  const running = useApi<List>(narrowed ? null : runningPath).data?.matches ?? [];
  const boards = useApi<PlayedBoards>(`${path}/boards`).data?.boards;
  const [unspoiled, setUnspoiled] = useState(isUnspoiled);
  const { data, error, isLoading } = reply;
  const badAddress = narrowed && (error?.status === 400 || error?.status === 422);

  if (error && !error.passing && !badAddress) return <Failure error={error} />;
  if (!narrowed && !isLoading && data?.total === 0) {
    return (
      <Page title={t("title")}>
        <NoMatches />
      </Page>
    );
  }

  function results(list: List): ReactNode {
    // The rows of the last filter must not pass for those of this one.
    if (error && narrowed) return <Failure error={error} />;
    if (list.matches.length === 0) return isLoading || <NothingFound title={t("nothingFound")} />;
    const exported = withQuery("/tables/matches", {
      ...query,
      page: null,
      drafts: query.season && 1,
    });
    const rest = list.matches.filter(({ id }) => narrowed || running.every((one) => one.id !== id));
    return (
      <section className={styles.section}>
        <h2 aria-live="polite">{t("total", { total: list.total })}</h2>
        {!narrowed && running.length > 0 && <MatchRows matches={running} />}
        {rest.length > 0 && (
          <MatchRows matches={rest} player={query.player} unspoiled={unspoiled} />
        )}
        <Pager list={list} />
        <div>
          <ExportButton tables={{ matches: exported }} note={t("exportHint")} />
        </div>
      </section>
    );
  }

  function switchSpoilers(): void {
    rememberUnspoiled(!unspoiled);
    setUnspoiled(!unspoiled);
  }

  const spoilerSwitch = (
    <Button variant="quiet" icon={EyeOff} aria-pressed={unspoiled} onClick={switchSpoilers}>
      {t("hideResults")}
    </Button>
  );

  return (
    <Page title={t("title")} actions={spoilerSwitch}>
      <MatchFilters boards={boards}>
        <TypedFilter
          name="search"
          type="search"
          label={t("search")}
          placeholder={t("search")}
          maxLength={120}
          hideLabel
        />
      </MatchFilters>
      {badAddress ? (
        <NothingFound title={t("badAddress")} />
      ) : (
        <Await reply={reply}>{results}</Await>
      )}
    </Page>
  );
}
