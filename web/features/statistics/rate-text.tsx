import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { writeEstimate } from "../../../services/engine/percent.ts";
import type { Rating } from "../../../services/statistics/ratings/replies.ts";
import type { Rate } from "../../../services/statistics/replies.ts";
import { classes } from "../../shared/ui/classes.ts";
import styles from "./rate-text.module.css";

/** On one line, or with the count and the interval below the rate. */
type Look = "line" | "stack" | "large";

function Interval({ text }: { text: string }): ReactNode {
  const t = useTranslations("statistics");
  return (
    <span className={styles.interval}>
      <span className="visually-hidden">{t("interval")} </span>
      {text}
    </span>
  );
}

type BareRate = Pick<Rate, "count" | "of" | "estimate" | "average">;

/** A rate is never shown without its count and its interval. */
export function RateText({ rate, look = "line" }: { rate: BareRate; look?: Look }): ReactNode {
  const { count, of, estimate, average } = rate;
  const written = estimate && writeEstimate(estimate, average);
  return (
    <span className={classes(styles.reading, styles[look])}>
      <b>{written?.value ?? "–"}</b> <span>{`${count}/${of}`}</span>{" "}
      {written && <Interval text={written.interval} />}
    </span>
  );
}

/** A rating is never shown without its interval. */
export function RatingText({ rating, look = "line" }: { rating: Rating; look?: Look }): ReactNode {
  return (
    <span className={classes(styles.reading, styles[look])}>
      <b>{rating.rating}</b> <Interval text={`${rating.low}–${rating.high}`} />
    </span>
  );
}
