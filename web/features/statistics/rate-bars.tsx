import type { ReactNode } from "react";
import { Bar, BarChart, type BarShapeProps, ErrorBar, Rectangle, XAxis, YAxis } from "recharts";
import type { Rate } from "../../../services/statistics/replies.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import { idOf, type NamePart, nameOf } from "./figure.ts";
import { FigureLink } from "./figure-link.tsx";
import { useGameFigures } from "./game.ts";
import styles from "./rate-bars.module.css";
import { RateText } from "./rate-text.tsx";
import type { ChartView } from "./views.ts";

interface Props {
  rates: readonly Rate[];
  /** What tells one rate from the next, and so names it. */
  by: NamePart;
  names?: ChartView["names"];
}

/**
 * Bars with their intervals, from 0 to 100% or as far as an average needs. The words are links laid
 * over the chart, above each bar: a phone has no room for them beside it, and a keyboard or a
 * screen reader needs no more.
 */
export function RateBars({ rates, by, names }: Props): ReactNode {
  const game = useGameFigures();
  const say = useWording();
  const bars = rates.map((each) => {
    const { rate = 0, low = 0, high = 0 } = each.estimate ?? {};
    const tone = game.toneOf(idOf(game, each));
    return { figure: each.figure, rate, reach: [rate - low, high - rate], tone };
  });
  const end = Math.max(1, ...rates.map(({ estimate }) => estimate?.high ?? 0));
  const bar = ({ x, y, width, height, index }: BarShapeProps): ReactNode => (
    <g data-tone={bars[index]?.tone} className={styles.bar}>
      <Rectangle x={x} y={y} width={width} height={height} radius={2} />
    </g>
  );
  // Recharts draws a bar in the middle of its row, and we want it at the foot.
  const lowered = `calc(${50 / rates.length}% - 13px)`;
  return (
    <div className={styles.bars}>
      <div className={styles.chart} style={{ top: lowered }} aria-hidden>
        <BarChart
          responsive
          width="100%"
          height="100%"
          layout="vertical"
          data={bars}
          margin={{ top: 0, right: 1, bottom: 0, left: 1 }}
          accessibilityLayer={false}
        >
          <XAxis type="number" domain={[0, end]} hide />
          <YAxis type="category" dataKey="figure" hide />
          <Bar
            dataKey="rate"
            barSize={12}
            shape={bar}
            background={{ fill: "var(--surface-sunk)", radius: 2 }}
            isAnimationActive={false}
          >
            <ErrorBar
              dataKey="reach"
              direction="x"
              width={3}
              stroke="var(--text)"
              strokeWidth={1.25}
              isAnimationActive={false}
            />
          </Bar>
        </BarChart>
      </div>
      <ul>
        {rates.map((rate) => (
          <li key={rate.figure}>
            <FigureLink rate={rate} className={styles.row}>
              <span className={styles.words}>
                {say(names?.get(rate) ?? nameOf(game, rate, by))} <RateText rate={rate} />
              </span>
            </FigureLink>
          </li>
        ))}
      </ul>
    </div>
  );
}
