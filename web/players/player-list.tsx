"use client";

import { UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerList as List } from "../../services/analytics/replies.ts";
import { useAddress } from "../address/address.ts";
import { useQuery, withQuery } from "../address/query.ts";
import { useApi } from "../api/use-api.ts";
import { Pager } from "../match-list/pager.tsx";
import { TypedFilter } from "../match-list/typed-filter.tsx";
import { Filtered, isNarrowed, NothingFits } from "../statistics/filtered.tsx";
import { Filters, matchFilters } from "../statistics/filters.tsx";
import { GameSwitch, OfGame, useGameChoice } from "../statistics/game-choice.tsx";
import { useGame } from "../statistics/use-game.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { ListOptions } from "./list-options.tsx";
import { PlayerTable } from "./player-table.tsx";

const parameters = [...matchFilters, "search", "least", "sort", "order", "page"] as const;

function Players(): ReactNode {
  const t = useTranslations("players");
  const query = useQuery(parameters);
  const path = `/api/clubs/${useAddress().club}/statistics/players`;
  const reply = useApi<List>(withQuery(path, { ...query, game: useGame().id, pageSize: 50 }), {
    keepPreviousData: true,
  });

  if (!isNarrowed(query) && !reply.isLoading && reply.data?.total === 0) {
    return <EmptyState icon={UsersRound} title={t("none")} hint={t("noneHint")} />;
  }

  function results(list: List): ReactNode {
    return (
      <>
        <ListOptions total={list.total} />
        {list.players.length > 0 ? (
          <PlayerTable players={list.players} />
        ) : (
          <NothingFits title={t("nobodyFits")} filter={query} />
        )}
        <Pager list={list} back={t("previous")} on={t("next")} />
      </>
    );
  }

  return (
    <>
      <Filters>
        <TypedFilter
          name="search"
          type="search"
          label={t("search")}
          placeholder={t("search")}
          maxLength={120}
          hideLabel
        />
      </Filters>
      <Filtered reply={reply} filter={query}>
        {results}
      </Filtered>
    </>
  );
}

export function PlayerList(): ReactNode {
  const t = useTranslations("players");
  const choice = useGameChoice();
  return (
    <Page title={t("title")} actions={<GameSwitch choice={choice} />}>
      <OfGame choice={choice}>
        <Players />
      </OfGame>
    </Page>
  );
}
