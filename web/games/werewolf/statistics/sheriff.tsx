import { Award } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { WerewolfStatistics } from "../../../../services/games/werewolf/statistics/replies.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import styles from "../../../features/statistics/statistics.module.css";
import { TopicBanner } from "../../../features/statistics/tiles.tsx";
import { eachMeasure, eachRow } from "../../../features/statistics/views.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { thirdLast } from "./wins.tsx";

const heirs = ["toGod", "toVillager", "toWolf", "toThird", "torn"] as const;

export function Sheriff({ statistics }: { statistics: WerewolfStatistics }): ReactNode {
  const t = useTranslations("statistics");
  const hint = useTranslations("statistics.hints");
  const { elections, sheriffs, roles, badgeSides, handovers, lostBadges } = statistics;
  if (elections.elected.of === 0) return <EmptyState icon={Award} title={t("noElections")} />;
  const { elected, lost, runoff, exploded } = elections;
  const standing = { stood: hint("stood"), withdrew: hint("withdrew"), elected: hint("elected") };
  const winners = {
    good: hint("badge"),
    wolves: hint("badge"),
    share: hint("badgeShare"),
  };
  const thirdInherited = handovers.some(({ toThird }) => toThird.count > 0);
  const shownHeirs = heirs.filter((heir) => heir !== "toThird" || thirdInherited);
  return (
    <>
      <TopicBanner rates={[elected, lost, runoff, exploded, sheriffs.wolf, sheriffs.won]} />
      <div className={styles.cards}>
        <ChartCard table="roles" title={t("standing")} views={eachMeasure(roles, standing)} />
        <ChartCard table="badgeSides" views={eachMeasure(thirdLast(badgeSides), winners)} />
        <ChartCard table="lostBadges" views={eachMeasure(lostBadges, { share: hint("lost") })} />
        <ChartCard
          table="handovers"
          views={eachRow(thirdLast(handovers), shownHeirs, hint("handovers"))}
          by="measure"
        />
      </div>
    </>
  );
}
