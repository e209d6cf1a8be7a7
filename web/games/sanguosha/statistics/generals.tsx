import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SanguoshaStatistics } from "../../../../services/games/sanguosha/statistics/replies.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import type { TopicProps } from "../../../features/statistics/game.ts";
import styles from "../../../features/statistics/statistics.module.css";
import { type ChartView, eachMeasure, ranked } from "../../../features/statistics/views.ts";
import { useCombatHints } from "./combat.tsx";
import { eachFirstHalf } from "./halves.ts";

type Props = TopicProps<SanguoshaStatistics>;

/** A club's generals are ranked. A player's come with the most played first. */
function listing(own: boolean, views: ChartView[]): { views: ChartView[]; most: number } {
  return own ? { views, most: 5 } : { views: views.map(ranked), most: 10 };
}

export function GeneralCards({ statistics, own }: Props): ReactNode {
  const t = useTranslations("statistics.games.sanguosha");
  const { generals, generalsByIdentity } = statistics;
  const wins = eachMeasure(generals, { won: t("won"), survived: t("survived") });
  const byIdentity = eachFirstHalf(generalsByIdentity, ["identities", "generals"], t("won"));
  return (
    <>
      <ChartCard table="generals" {...listing(own, wins)} />
      <ChartCard table="generalsByIdentity" {...listing(own, byIdentity)} />
    </>
  );
}

export function GeneralCombatCard({ statistics: { generals }, own }: Props): ReactNode {
  const title = useTranslations("statistics.games.sanguosha")("generalsCombat");
  const views = eachMeasure(generals, useCombatHints());
  return <ChartCard table="generals" parameter="deeds" title={title} {...listing(own, views)} />;
}

export function Generals(props: Props): ReactNode {
  const t = useTranslations("statistics.games.sanguosha");
  return (
    <>
      {!props.own && <p className={styles.hint}>{t("ranked")}</p>}
      <div className={styles.cards}>
        <GeneralCards {...props} />
        <GeneralCombatCard {...props} />
      </div>
    </>
  );
}
