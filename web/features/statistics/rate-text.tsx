import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { writeEstimate } from "../../../services/engine/percent.ts";
import type { Rate } from "../../../services/statistics/replies.ts";
import { classes } from "../../shared/ui/classes.ts";
import styles from "./rate-text.module.css";

interface Props {
  rate: Pick<Rate, "count" | "of" | "estimate" | "average">;
  /** On one line, or with the count and the interval below the rate. */
  look?: "line" | "stack" | "large";
}

/** A rate is never shown without its count and its interval. */
export function RateText({ rate, look = "line" }: Props): ReactNode {
  const t = useTranslations("statistics");
  const { count, of, estimate, average } = rate;
  const written = estimate && writeEstimate(estimate, average);
  return (
    <span className={classes(styles.reading, styles[look])}>
      <b>{written?.value ?? "–"}</b> <span>{`${count}/${of}`}</span>{" "}
      {written && (
        <span className={styles.interval}>
          <span className="visually-hidden">{t("interval")} </span>
          {written.interval}
        </span>
      )}
    </span>
  );
}
