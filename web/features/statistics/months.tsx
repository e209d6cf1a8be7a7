import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { tableName } from "../../../services/engine/figure-words.ts";
import type { Row } from "../../../services/statistics/replies.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Card } from "../../shared/ui/page.tsx";
import { useGameFigures } from "./game.ts";
import { RateBars } from "./rate-bars.tsx";
import styles from "./statistics.module.css";
import { TrendChart } from "./trend-chart.tsx";

interface Props<Measure extends string> {
  months: readonly Row<NoInfer<Measure>>[];
  measure: Measure;
  hint: string;
}

/** One month makes no trend. */
export function Months<Measure extends string>(props: Props<Measure>): ReactNode {
  const { months, measure, hint } = props;
  const { words } = useGameFigures();
  const t = useTranslations("statistics");
  const say = useWording();
  const format = useFormatter();
  const [listed, setListed] = useState(false);
  if (months.length < 2) return null;
  const points = months.map((row) => {
    const name = format.dateTime(new Date(row.key), {
      year: "numeric",
      month: "short",
      timeZone: "UTC",
    });
    return { tick: name, name, rate: row[measure] };
  });
  return (
    <Card title={say(tableName(words, "months"))} className={styles.card}>
      <p className={styles.hint}>{hint}</p>
      <TrendChart label={hint} points={points} />
      {listed ? (
        <RateBars rates={months.map((row) => row[measure]).reverse()} by="row" />
      ) : (
        <Button variant="quiet" onClick={() => setListed(true)}>
          {t("listMonths")}
        </Button>
      )}
    </Card>
  );
}
