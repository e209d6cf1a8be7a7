import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Rate } from "../../services/analytics/replies.ts";
import { percent, percentRange } from "../../services/games/percent.ts";
import { classes } from "../ui/classes.ts";
import styles from "./reading.module.css";

interface Props {
  rate: Pick<Rate, "count" | "of" | "estimate">;
  /** On one line, or with the count and the interval below the rate. */
  look?: "line" | "stack" | "large";
}

/** A rate is never shown without its count and its interval. */
export function Reading({ rate: { count, of, estimate }, look = "line" }: Props): ReactNode {
  const t = useTranslations("statistics");
  return (
    <span className={classes(styles.reading, styles[look])}>
      <b>{estimate ? `${percent(estimate.rate)}%` : "–"}</b>{" "}
      <span className={styles.count}>{`${count}/${of}`}</span>{" "}
      {estimate && (
        <span className={styles.interval}>
          <span className="visually-hidden">{t("interval")} </span>
          {percentRange(estimate)}
        </span>
      )}
    </span>
  );
}
