import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Rating } from "../../../../../services/statistics/ratings/replies.ts";
import { classes } from "../../../../shared/ui/classes.ts";
import styles from "../../rate-text.module.css";

interface Props {
  rating: Rating;
  look?: "line" | "stack" | "large";
}

/** A rating is never shown without its interval. */
export function Points({ rating: { rating, low, high }, look = "line" }: Props): ReactNode {
  const t = useTranslations("statistics");
  return (
    <span className={classes(styles.reading, styles[look])}>
      <b>{rating}</b>{" "}
      <span className={styles.interval}>
        <span className="visually-hidden">{t("interval")} </span>
        {low}–{high}
      </span>
    </span>
  );
}
