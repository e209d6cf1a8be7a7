import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { WerewolfStatistics } from "../../../../services/games/werewolf/statistics/replies.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import styles from "../../../features/statistics/statistics.module.css";

const cards = {
  reading: ["ballotsOnWolves", "sidedRight", "exiledAsGood"],
  aiming: ["checksOnWolves", "poisonOnWolves", "shotsOnWolves", "strikesOnWolves"],
  deceiving: ["falseClaimed", "falseClaimElected", "selfKnifed", "exploded", "exiledAsWolf"],
} as const;

/** The figures that leagues publish of how each side plays. */
export function PlayCards({
  statistics: { overall },
}: {
  statistics: WerewolfStatistics;
}): ReactNode {
  const t = useTranslations("people.plays");
  return (Object.keys(cards) as (keyof typeof cards)[]).map((id) => {
    const view = { id, hint: t(`${id}.hint`), rates: cards[id].map((measure) => overall[measure]) };
    return (
      <ChartCard key={id} table="overall" title={t(`${id}.title`)} views={[view]} by="measure" />
    );
  });
}

export function Plays({ statistics }: { statistics: WerewolfStatistics }): ReactNode {
  const t = useTranslations("people.plays");
  const packs = { id: "packs", hint: t("packs"), rates: Object.values(statistics.packs) };
  if (statistics.overall.survived.of === 0)
    return <p className={styles.hint}>{t("resultsOnly")}</p>;
  return (
    <div className={styles.cards}>
      <PlayCards statistics={statistics} />
      <ChartCard table="packs" views={[packs]} by="measure" />
    </div>
  );
}
