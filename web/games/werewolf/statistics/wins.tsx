import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { WerewolfStatistics } from "../../../../services/games/werewolf/statistics/replies.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import type { TopicProps } from "../../../features/statistics/game.ts";
import { Months } from "../../../features/statistics/months.tsx";
import styles from "../../../features/statistics/statistics.module.css";
import { TopicBanner } from "../../../features/statistics/tiles.tsx";
import { eachMeasure } from "../../../features/statistics/views.ts";

type Props = TopicProps<WerewolfStatistics>;

/** Rows of sides come in the order of their keys, which puts the rarest in the middle. */
export function thirdLast<Row extends { readonly key: string }>(rows: readonly Row[]): Row[] {
  return rows.toSorted((one, other) => Number(one.key === "other") - Number(other.key === "other"));
}

export function RolesCard({ statistics }: Pick<Props, "statistics">): ReactNode {
  const t = useTranslations("statistics.hints");
  const views = eachMeasure(statistics.roles, { won: t("won"), survived: t("survived") });
  return <ChartCard table="roles" views={views} />;
}

export function SidesCard({
  statistics,
  parameter,
}: Pick<Props, "statistics"> & { parameter?: string }): ReactNode {
  const t = useTranslations("statistics.hints");
  const views = eachMeasure(thirdLast(statistics.sides), {
    won: t("won"),
    survived: t("survived"),
  });
  return <ChartCard table="sides" parameter={parameter} views={views} />;
}

export function BoardsCard({ statistics: { boards }, own }: Props): ReactNode {
  const t = useTranslations("statistics.hints");
  const wonByThirds = boards.filter(({ other }) => other.count > 0);
  const views = own
    ? eachMeasure(boards, { won: t("ownBoards") })
    : [
        ...eachMeasure(boards, { good: t("boards"), wolves: t("boards") }),
        ...(wonByThirds.length > 0 ? eachMeasure(wonByThirds, { other: t("boards") }) : []),
      ];
  return <ChartCard table="boards" views={views} most={6} />;
}

export function Wins({ statistics, own }: Props): ReactNode {
  const t = useTranslations("statistics.hints");
  const { outcomes, overall, months, seats } = statistics;
  const third = outcomes.other.count > 0 ? [outcomes.other] : [];
  const headlines = own
    ? [overall.won, overall.wonAsGood, overall.wonAsWolf]
    : [outcomes.good, outcomes.wolves, ...third, outcomes.called];
  const trend = own ? "won" : "good";
  const bySeat = { won: t("seats"), wonAsGood: t("seatsGood"), wonAsWolf: t("seatsWolf") };
  return (
    <>
      <TopicBanner rates={[...headlines, overall.ballotsOnWolves]} />
      <div className={styles.cards}>
        <RolesCard statistics={statistics} />
        <SidesCard statistics={statistics} />
        <BoardsCard statistics={statistics} own={own} />
        <Months months={months} measure={trend} hint={t(`months.${trend}`)} />
        <ChartCard table="seats" views={eachMeasure(seats, bySeat)} most={12} />
      </div>
    </>
  );
}
