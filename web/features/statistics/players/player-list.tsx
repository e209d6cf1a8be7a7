"use client";

import { UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerList as List } from "../../../../services/statistics/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { ExportButton } from "../../club/export/export-button.tsx";
import { Filtered, Filters, isNarrowed, matchFilters, NothingFits } from "../filters.tsx";
import { byRoleName, useGameFigures } from "../game.ts";
import { GameSwitch, useGameChoice, WithFigures } from "../game-choice.tsx";
import { Updating, useFigures } from "../updating.tsx";
import { ListOptions, NameSearch, PlayerPager } from "./list-controls.tsx";
import { PlayerTable } from "./player-table.tsx";
import { RatingList } from "./ratings/rating-list.tsx";
import { useView, ViewChoice } from "./view-choice.tsx";

const parameters = [...matchFilters, "search", "least", "sort", "order", "page"] as const;

function Players(): ReactNode {
  const t = useTranslations("players");
  const query = useQuery(parameters);
  const path = `/api/clubs/${useAddress().club}/statistics/players`;
  const reply = useFigures<List>(
    withQuery(path, { ...query, ...byRoleName, game: useGameFigures().id, pageSize: 50 }),
  );
  const figures = withQuery("/tables/players", {
    ...useQuery(matchFilters),
    ...byRoleName,
    game: useGameFigures().id,
  });

  if (!isNarrowed(query) && !reply.isLoading && reply.data?.total === 0) {
    return <EmptyState icon={UsersRound} title={t("none")} hint={t("noneHint")} />;
  }

  function results(list: List): ReactNode {
    return (
      <>
        <Updating reply={list} />
        <ListOptions total={list.total} />
        {list.players.length > 0 ? (
          <PlayerTable players={list.players} />
        ) : (
          <NothingFits title={t("nobodyFits")} filter={query} />
        )}
        <PlayerPager list={list} />
        <div>
          <ExportButton tables={{ figures }} />
        </div>
      </>
    );
  }

  return (
    <>
      <Filters>
        <NameSearch />
      </Filters>
      <Filtered reply={reply} filter={query}>
        {results}
      </Filtered>
    </>
  );
}

const views = ["figures", "ratings"] as const;

export function PlayerList(): ReactNode {
  const t = useTranslations("players");
  const choice = useGameChoice();
  const view = useView(views);
  const choices = (
    <>
      <GameSwitch choice={choice} />
      {!choice.blank && <ViewChoice views={views} />}
    </>
  );
  return (
    <Page title={t("title")} actions={choices}>
      <WithFigures choice={choice}>{view === "ratings" ? <RatingList /> : <Players />}</WithFigures>
    </Page>
  );
}
