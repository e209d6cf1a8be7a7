import { FlaskRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { WerewolfStatistics } from "../../../../services/games/werewolf/statistics/replies.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import styles from "../../../features/statistics/statistics.module.css";
import { TopicBanner } from "../../../features/statistics/tiles.tsx";
import { eachMeasure, eachRow } from "../../../features/statistics/views.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";

const winRates = ["wonUsed", "wonUnused", "wonOnWolf", "wonOnGood"] as const;

export function Potions({ statistics }: { statistics: WerewolfStatistics }): ReactNode {
  const t = useTranslations("statistics");
  const hint = useTranslations("statistics.hints");
  const { potions, potionPairs } = statistics;
  if (potions.length === 0) return <EmptyState icon={FlaskRound} title={t("noWitch")} />;
  const nights = { share: hint("uses"), onWolf: hint("nightHits"), won: hint("nightWon") };
  const targets = { share: hint("uses"), won: hint("targetWon") };
  const pairs = { share: hint("pairs"), won: hint("pairWon") };
  return (
    <>
      <TopicBanner
        rates={(["used", "unused", "onWolf"] as const).flatMap((measure) => {
          return potions.map((potion) => potion[measure]);
        })}
      />
      <div className={styles.cards}>
        <ChartCard
          table="potions"
          title={t("potionWins")}
          views={eachRow(potions, winRates, hint("potionWins"))}
          by="measure"
        />
        <ChartCard table="potionPairs" views={eachMeasure(potionPairs, pairs)} />
        <ChartCard table="antidoteNights" views={eachMeasure(statistics.antidoteNights, nights)} />
        <ChartCard
          table="antidoteTargets"
          views={eachMeasure(statistics.antidoteTargets, targets)}
        />
        <ChartCard table="poisonNights" views={eachMeasure(statistics.poisonNights, nights)} />
        <ChartCard table="poisonTargets" views={eachMeasure(statistics.poisonTargets, targets)} />
      </div>
    </>
  );
}
