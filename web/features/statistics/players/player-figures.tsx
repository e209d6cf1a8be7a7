import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerStatistics } from "../../../../services/statistics/replies.ts";
import type { Query } from "../../../shared/address/query.ts";
import { Card } from "../../../shared/ui/page.tsx";
import { CountedMatches } from "../counted-matches.tsx";
import shared from "../statistics.module.css";
import { Tiles } from "../tiles.tsx";
import { useGameFigures } from "../use-game.ts";
import styles from "./player-page.module.css";
import { Trend } from "./trend.tsx";

export function PlayerFigures(props: PlayerStatistics & { filter: Query }): ReactNode {
  const t = useTranslations("players");
  const { statistics, trend, filter } = props;
  const legend = useTranslations("statistics");
  const game = useGameFigures();
  const headlines = game.headlines(statistics);
  const [won] = headlines;
  return (
    <>
      <Tiles rates={headlines} />
      <div className={styles.columns}>
        <div className={shared.figures}>
          <Trend trend={trend} />
          <Card title={t("history")} className={shared.card}>
            <CountedMatches query={{ ...filter, figure: won.figure }} parameter="history" />
          </Card>
        </div>
        <div className={shared.figures}>
          <game.PlayerCards statistics={statistics} />
        </div>
      </div>
      {game.MoreCards && (
        <div className={shared.cards}>
          <game.MoreCards statistics={statistics} />
        </div>
      )}
      <p className={shared.hint}>
        {t("legend")} {legend("playerLegend")}
      </p>
    </>
  );
}
