import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { writeEstimate } from "../../../services/engine/percent.ts";
import type { Rating } from "../../../services/statistics/ratings/replies.ts";
import type { Rate } from "../../../services/statistics/replies.ts";
import { classes } from "../../shared/ui/classes.ts";
import styles from "./rate-text.module.css";

interface Props {
  /** On one line, with the count below the rate, or as a headline. */
  look?: "line" | "stack" | "large";
  /** For what a tap has opened. */
  withInterval?: boolean;
}

function Interval({ text }: { text: string }): ReactNode {
  const t = useTranslations("statistics");
  return (
    <span className={styles.interval}>
      {t("interval")} {text}
    </span>
  );
}

type BareRate = Pick<Rate, "count" | "of" | "estimate" | "average">;

/** A rate is never shown without its count. */
export function RateText({
  rate,
  look = "line",
  withInterval,
}: Props & { rate: BareRate }): ReactNode {
  const { count, of, estimate, average } = rate;
  const written = estimate && writeEstimate(estimate, average);
  return (
    <span className={classes(styles.reading, styles[look])}>
      <b>{written?.value ?? "–"}</b> <span>{`${count}/${of}`}</span>{" "}
      {written && withInterval && <Interval text={written.interval} />}
    </span>
  );
}

export function RatingText({
  rating,
  look = "line",
  withInterval,
}: Props & { rating: Rating }): ReactNode {
  return (
    <span className={classes(styles.reading, styles[look])}>
      <b>{rating.rating}</b> {withInterval && <Interval text={`${rating.low}–${rating.high}`} />}
    </span>
  );
}
