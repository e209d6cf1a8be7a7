import { Swords } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SanguoshaStatistics } from "../../../../services/games/sanguosha/statistics/replies.ts";
import { ChartCard } from "../../../features/statistics/chart-card.tsx";
import styles from "../../../features/statistics/statistics.module.css";
import { TopicBanner } from "../../../features/statistics/tiles.tsx";
import { eachMeasure } from "../../../features/statistics/views.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";

const measures = [
  "damageDealt",
  "damageTaken",
  "kills",
  "rescues",
  "friendlyDamage",
  "friendlyKills",
] as const;
type Hints = Record<(typeof measures)[number], string>;

export function useCombatHints(): Hints {
  const t = useTranslations("statistics.games.sanguosha");
  return Object.fromEntries(measures.map((measure) => [measure, t(measure)])) as Hints;
}

interface Props {
  statistics: SanguoshaStatistics;
}

export function CombatCards({ statistics: { identities } }: Props): ReactNode {
  const t = useTranslations("statistics.games.sanguosha.cards");
  const { damageDealt, damageTaken, kills, rescues, friendlyDamage, friendlyKills } =
    useCombatHints();
  const cards = {
    damage: eachMeasure(identities, { damageDealt, damageTaken }),
    kills: eachMeasure(identities, { kills, rescues }),
    friendly: eachMeasure(identities, { friendlyDamage, friendlyKills }),
  };
  return (["damage", "kills", "friendly"] as const).map((card) => (
    <ChartCard key={card} table="identities" parameter={card} title={t(card)} views={cards[card]} />
  ));
}

export function Combat({ statistics }: Props): ReactNode {
  const t = useTranslations("statistics.games.sanguosha");
  const { overall, matches } = statistics;
  const rates = measures.map((measure) => overall[measure]).filter(({ of }) => of > 0);
  if (rates.length === 0) {
    return <EmptyState icon={Swords} title={t("noCombat")} hint={t("noCombatHint")} />;
  }
  const physical = matches - overall.damageDealt.matches;
  return (
    <>
      <TopicBanner rates={rates} />
      <p className={styles.hint}>
        {t("averages")} {physical > 0 && t("physical", { matches: physical })}
      </p>
      <div className={styles.cards}>
        <CombatCards statistics={statistics} />
      </div>
    </>
  );
}
