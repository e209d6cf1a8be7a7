import type { ReactNode } from "react";
import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  Tooltip,
  type TooltipContentProps,
  XAxis,
  YAxis,
} from "recharts";
import type { Estimate } from "../../../services/statistics/replies.ts";
import { axes } from "./axes.ts";
import styles from "./statistics.module.css";

interface Props {
  label: string;
  points: readonly { tick: string; estimate: Estimate | null; tip: ReactNode }[];
  /** Those of the scale, which runs from the first to the last. */
  ticks: number[];
  write?: (value: number) => string;
  /** Draws the interval around the line. */
  banded?: boolean;
}

/** A figure over time. The arrow keys move along it. */
export function BandChart({ label, points, ticks, write = String, banded }: Props): ReactNode {
  const data = points.map(({ tick, estimate }) => {
    return {
      tick,
      rate: estimate?.rate,
      band: banded && estimate ? [estimate.low, estimate.high] : null,
    };
  });

  function tooltip({ active, activeIndex }: TooltipContentProps): ReactNode {
    const point = active ? points[Number(activeIndex)] : undefined;
    if (!point) return null;
    return (
      <p role="status" className={styles.tooltip}>
        {point.tip}
      </p>
    );
  }

  return (
    <ComposedChart
      responsive
      width="100%"
      height={190}
      data={data}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      aria-label={label}
    >
      <CartesianGrid {...axes.grid} />
      <XAxis dataKey="tick" {...axes.time} />
      <YAxis
        domain={[Math.min(...ticks), Math.max(...ticks)]}
        ticks={ticks}
        tickFormatter={(value: number) => write(value)}
        {...axes.scale}
        width={44}
      />
      <Tooltip content={tooltip} isAnimationActive={false} />
      <Area
        dataKey="band"
        stroke="none"
        fill="var(--accent)"
        fillOpacity={0.14}
        activeDot={false}
        isAnimationActive={false}
      />
      <Line
        dataKey="rate"
        stroke="var(--accent)"
        strokeWidth={2}
        dot={points.length <= 24 && { r: 2.5, fill: "var(--accent)" }}
        isAnimationActive={false}
      />
    </ComposedChart>
  );
}
