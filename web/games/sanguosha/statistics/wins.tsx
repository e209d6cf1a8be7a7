import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SanguoshaStatistics } from "../../../../services/games/sanguosha/statistics/replies.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import type { TopicProps } from "../../../features/statistics/game.ts";
import { Months } from "../../../features/statistics/months.tsx";
import styles from "../../../features/statistics/statistics.module.css";
import { TopicBanner } from "../../../features/statistics/tiles.tsx";
import { eachMeasure, eachRow } from "../../../features/statistics/views.ts";
import { eachFirstHalf } from "./halves.ts";

type Props = TopicProps<SanguoshaStatistics>;

export function IdentitiesCard({ statistics }: Pick<Props, "statistics">): ReactNode {
  const t = useTranslations("statistics.games.sanguosha");
  const views = eachMeasure(statistics.identities, { won: t("won"), survived: t("survived") });
  return <ChartCard table="identities" views={views} />;
}

/** Each opens on the commonest size. */
export function SizeCards({ statistics, own }: Props): ReactNode {
  const t = useTranslations("statistics.games.sanguosha");
  const { sizes, identitiesBySize, outcomes } = statistics;
  const usual = sizes.toSorted((one, other) => other.lord.of - one.lord.of)[0]?.key;
  const draw = outcomes.draw.count > 0 ? (["draw"] as const) : [];
  const winners = eachRow(sizes, ["lord", "outlaw", "usurper", ...draw], t("sizes"));
  const seats = eachFirstHalf(identitiesBySize, ["sizes", "identities"], t("won"));
  return (
    <>
      {own ? (
        <ChartCard table="sizes" views={eachMeasure(sizes, { won: t("ownSizes") })} />
      ) : (
        <ChartCard table="sizes" views={winners} by="measure" usual={usual} />
      )}
      <ChartCard table="identitiesBySize" views={seats} usual={usual} />
    </>
  );
}

export function Wins({ statistics, own }: Props): ReactNode {
  const t = useTranslations("statistics");
  const { outcomes, overall, months } = statistics;
  const { won, wonAsLord, wonAsMinister, wonAsOutlaw, wonAsUsurper } = overall;
  const unusual = [outcomes.draw, outcomes.called].filter(({ count }) => count > 0);
  const headlines = own
    ? [won, wonAsLord, wonAsMinister, wonAsOutlaw, wonAsUsurper]
    : [outcomes.lord, outcomes.outlaw, outcomes.usurper, ...unusual];
  return (
    <>
      <TopicBanner rates={headlines} />
      <div className={styles.cards}>
        <IdentitiesCard statistics={statistics} />
        <SizeCards statistics={statistics} own={own} />
        <Months
          months={months}
          measure={own ? "won" : "lord"}
          hint={t(own ? "hints.months.won" : "games.sanguosha.months")}
        />
      </div>
    </>
  );
}
