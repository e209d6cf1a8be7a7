"use client";

import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerStatistics } from "../../services/analytics/replies.ts";
import type { Person } from "../../services/matches/replies.ts";
import { useAddress } from "../address/address.ts";
import { useQuery, withQuery } from "../address/query.ts";
import { useApi } from "../api/use-api.ts";
import { PlayerLink } from "../player-link/player-link.tsx";
import { FigureDialog } from "../statistics/figure-dialog.tsx";
import { Filtered, isNarrowed, NothingFits } from "../statistics/filtered.tsx";
import { Filters, matchFilters } from "../statistics/filters.tsx";
import { GameSwitch, OfGame, Unplayed, useGameChoice } from "../statistics/game-choice.tsx";
import { useGame } from "../statistics/use-game.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Await } from "../ui/failure.tsx";
import { Page } from "../ui/page.tsx";
import { PlayerFigures } from "./player-figures.tsx";
import styles from "./player-page.module.css";

function OwnFigures({ withBots }: { withBots: number }): ReactNode {
  const t = useTranslations("players");
  const { club, player } = useAddress();
  const filter = useQuery(matchFilters);
  const path = `/api/clubs/${club}/players/${player}/statistics`;
  const reply = useApi<PlayerStatistics>(withQuery(path, { ...filter, game: useGame().id }), {
    keepPreviousData: true,
  });
  const played = reply.error || reply.isLoading ? undefined : reply.data?.statistics.matches;
  if (played === 0 && !isNarrowed(filter)) return <Unplayed withBots={withBots} />;

  function figures(own: PlayerStatistics): ReactNode {
    if (own.statistics.matches === 0) {
      return <NothingFits title={t("nothingFits")} filter={filter} />;
    }
    const scope = { ...filter, player };
    return (
      <>
        <PlayerFigures {...own} filter={scope} />
        <FigureDialog statistics={own.statistics} filter={scope} />
      </>
    );
  }

  return (
    <>
      <Filters>
        <p className={styles.played} aria-live="polite">
          {played !== undefined && t("played", { played })}
        </p>
      </Filters>
      <Filtered reply={reply} filter={filter}>
        {figures}
      </Filtered>
    </>
  );
}

export function PlayerPage(): ReactNode {
  const t = useTranslations("players");
  const { club, player: id } = useAddress();
  // Read apart from the figures, so that the name stays when a filter is refused.
  const person = useApi<Person>(`/api/clubs/${club}/players/${id}`);
  const choice = useGameChoice(id);

  function page(player: Person): ReactNode {
    return (
      <Page title={player.name} actions={<PlayerLink player={player} />}>
        <GameSwitch choice={choice} />
        {choice.blank ? (
          <EmptyState icon={ScrollText} title={t("newcomer")} hint={t("soon")} />
        ) : (
          <OfGame choice={choice}>
            <OwnFigures withBots={choice.withBots} />
          </OfGame>
        )}
      </Page>
    );
  }

  return <Await reply={person}>{page}</Await>;
}
