import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SanguoshaStatistics } from "../../../services/analytics/sanguosha/replies.ts";
import { ChartCard } from "../chart-card.tsx";
import type { Shown } from "../game.ts";
import styles from "../statistics.module.css";
import { eachMeasure, ranked, type View } from "../views.ts";
import { useCombatHints } from "./combat.tsx";
import { eachFirstHalf } from "./halves.ts";

type Props = Shown<SanguoshaStatistics>;

/** A club's generals are ranked. A player's come with the most played first. */
export function GeneralCards({ statistics, own }: Props): ReactNode {
  const t = useTranslations("statistics.games.sanguosha");
  const { generals, generalsByIdentity } = statistics;
  const combat = useCombatHints();
  const order = (views: View[]): View[] => (own ? views : views.map(ranked));
  const wins = eachMeasure(generals, { won: t("won"), survived: t("survived") });
  const byIdentity = eachFirstHalf(generalsByIdentity, ["identities", "generals"], t("won"));
  const most = own ? 5 : 10;
  return (
    <>
      <ChartCard table="generals" views={order(wins)} most={most} />
      <ChartCard table="generalsByIdentity" views={order(byIdentity)} most={most} />
      <ChartCard
        table="generals"
        parameter="deeds"
        title={t("generalsCombat")}
        views={order(eachMeasure(generals, combat))}
        most={most}
      />
    </>
  );
}

export function Generals(props: Props): ReactNode {
  const t = useTranslations("statistics.games.sanguosha");
  return (
    <>
      {!props.own && <p className={styles.hint}>{t("ranked")}</p>}
      <div className={styles.cards}>
        <GeneralCards {...props} />
      </div>
    </>
  );
}
