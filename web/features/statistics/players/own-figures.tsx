import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerStatistics } from "../../../../services/statistics/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import type { Query } from "../../../shared/address/query.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { Card } from "../../../shared/ui/page.tsx";
import { CountedMatches } from "../counted-matches.tsx";
import { FigureDialog } from "../figure-dialog.tsx";
import { Filtered, Filters, isNarrowed, matchFilters, NothingFits } from "../filters.tsx";
import { useGameFigures } from "../game.ts";
import { Unplayed } from "../game-choice.tsx";
import { RankLegend } from "../ranks/rank-text.tsx";
import { WithRanks } from "../ranks/ranks.tsx";
import shared from "../statistics.module.css";
import { Tiles } from "../tiles.tsx";
import styles from "./player-page.module.css";
import { Trend } from "./trend.tsx";
import { usePlayerReply } from "./use-player.ts";

function PlayerFigures(props: PlayerStatistics & { filter: Query }): ReactNode {
  const t = useTranslations("players");
  const { statistics, trend, filter } = props;
  const legend = useTranslations("statistics");
  const game = useGameFigures();
  const headlines = game.headlines(statistics);
  const [won] = headlines;
  return (
    <>
      <Tiles rates={headlines.filter(({ of }) => of > 0)} />
      <RankLegend rate={won} season={Boolean(filter.season)} />
      <div className={styles.columns}>
        <div className={shared.figures}>
          <game.PlayerCards statistics={statistics} />
        </div>
        <div className={shared.figures}>
          <Card title={t("history")} className={shared.card}>
            <CountedMatches query={{ ...filter, figure: won.figure }} parameter="history" />
          </Card>
          <Trend trend={trend} />
        </div>
      </div>
      {game.MoreCards && (
        <div className={shared.cards}>
          <game.MoreCards statistics={statistics} />
        </div>
      )}
      <p className={shared.hint}>
        {legend("legend")} {legend("playerLegend")}
      </p>
    </>
  );
}

export function OwnFigures({ withBots }: { withBots: number }): ReactNode {
  const t = useTranslations("players");
  const career = useTranslations("career");
  const { player } = useAddress();
  const filter = useQuery(matchFilters);
  const reply = usePlayerReply<PlayerStatistics>("statistics", filter);
  const played = reply.error || reply.isLoading ? undefined : reply.data?.statistics.matches;
  if (played === 0 && !isNarrowed(filter)) return <Unplayed withBots={withBots} />;

  function figures(own: PlayerStatistics): ReactNode {
    if (own.statistics.matches === 0) {
      return <NothingFits title={t("nothingFits")} filter={filter} />;
    }
    const scope = { ...filter, player };
    return (
      <WithRanks filter={filter}>
        <PlayerFigures {...own} filter={scope} />
        <FigureDialog statistics={own.statistics} filter={scope} />
      </WithRanks>
    );
  }

  return (
    <>
      <Filters>
        <p className={styles.played} aria-live="polite">
          {played !== undefined &&
            (isNarrowed(filter) ? t("played", { played }) : career("everyMatch", { played }))}
        </p>
      </Filters>
      <Filtered reply={reply} filter={filter}>
        {figures}
      </Filtered>
    </>
  );
}
