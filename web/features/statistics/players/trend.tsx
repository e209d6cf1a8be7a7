import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TrendPoint } from "../../../../services/statistics/replies.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { Card } from "../../../shared/ui/page.tsx";
import { RateText } from "../rate-text.tsx";
import styles from "../statistics.module.css";
import { TrendChart } from "../trend-chart.tsx";

/** A player's form. One match makes no trend. */
export function Trend({ trend }: { trend: readonly TrendPoint[] }): ReactNode {
  const t = useTranslations("players.trend");
  const day = useDay();
  const latest = trend.at(-1);
  if (!latest || trend.length < 2) return null;
  const points = trend.map((point) => {
    const tick = t("match", { number: point.number });
    return { tick, name: point.playedOn ? `${tick} · ${day(point.playedOn)}` : tick, rate: point };
  });
  const hint = latest.of < latest.number ? t("recent", { window: latest.of }) : t("soFar");
  return (
    <Card title={t("title")} actions={<RateText rate={latest} />} className={styles.card}>
      <p className={styles.hint}>{hint}</p>
      <TrendChart label={hint} points={points} />
    </Card>
  );
}
