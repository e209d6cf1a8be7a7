import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerStatistics } from "../../services/analytics/replies.ts";
import type { Query } from "../address/query.ts";
import { ChartCard, eachRow } from "../statistics/chart-card.tsx";
import { CountedMatches } from "../statistics/counted-matches.tsx";
import shared from "../statistics/statistics.module.css";
import { Tiles } from "../statistics/tiles.tsx";
import { BoardsCard, RolesCard } from "../statistics/wins.tsx";
import { Card } from "../ui/page.tsx";
import styles from "./player-page.module.css";
import { Trend } from "./trend.tsx";

export function PlayerFigures(props: PlayerStatistics & { filter: Query }): ReactNode {
  const t = useTranslations("players");
  const { statistics, trend, filter } = props;
  const { won, wonAsGood, wonAsWolf, survived, ballotsOnWolves, stood } = statistics.overall;
  const standing = eachRow(statistics.sides, ["stood", "withdrew", "elected"], t("standingHint"));
  const potions = eachRow(statistics.potions, ["used", "onWolf"], t("potionsHint"));
  return (
    <>
      <Tiles rates={[won, survived, wonAsGood, wonAsWolf, ballotsOnWolves, stood]} />
      <div className={styles.columns}>
        <div className={shared.figures}>
          <Trend trend={trend} />
          <Card title={t("history")} className={shared.card}>
            <CountedMatches query={{ ...filter, figure: won.figure }} parameter="history" />
          </Card>
        </div>
        <div className={shared.figures}>
          <RolesCard statistics={statistics} />
          <ChartCard table="sides" title={t("standing")} views={standing} by="measure" />
          <ChartCard table="potions" views={potions} by="measure" />
          <BoardsCard statistics={statistics} own />
        </div>
      </div>
      <p className={shared.hint}>{t("legend")}</p>
    </>
  );
}
