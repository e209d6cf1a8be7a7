import type { ReactNode } from "react";
import type { Rate } from "../../../services/statistics/replies.ts";
import { BandChart } from "./band-chart.tsx";
import { RateText } from "./rate-text.tsx";

interface Point {
  readonly tick: string;
  readonly name: string;
  readonly rate: Pick<Rate, "count" | "of" | "estimate">;
}

interface Props {
  label: string;
  points: readonly Point[];
}

const quarters = [0, 0.25, 0.5, 0.75, 1];

/** A rate over time. A tap on it gives the interval. */
export function TrendChart({ label, points }: Props): ReactNode {
  const drawn = points.map(({ tick, name, rate }) => ({
    tick,
    estimate: rate.estimate,
    tip: (
      <>
        {name} <RateText rate={rate} withInterval />
      </>
    ),
  }));
  return (
    <BandChart label={label} points={drawn} ticks={quarters} write={(share) => `${share * 100}%`} />
  );
}
