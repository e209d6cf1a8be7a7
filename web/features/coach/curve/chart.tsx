import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CurvePoint } from "../../../../services/coach/curves/replies.ts";
import { percent } from "../../../../services/engine/percent.ts";
import type { Estimate } from "../../../../services/statistics/replies.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import styles from "./chart.module.css";
import { type CurveProps, currentPoint, frameFrom, usePeriodName } from "./points.ts";

const mostLabels = 9;

/** So that colour is not all that tells the sides apart. */
export function dashesOf(order: number): string | undefined {
  return [undefined, "6 3", "1.5 3.5", "8 3 1.5 3"][order % 4];
}

function trace(points: readonly CurvePoint[], side: string, part: keyof Estimate): string[] {
  return points.flatMap(({ chances }, index) => {
    const chance = chances?.[side];
    return chance ? `${index + 0.5},${1 - chance[part]}` : [];
  });
}

function Lines({ curve: { points, sides }, game }: CurveProps): ReactNode {
  // The result would be joined to whichever point has come last.
  const gap = points.findIndex(({ chances }) => chances === null);
  const known = gap < 0 ? points : points.slice(0, gap);
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${points.length} 1`} preserveAspectRatio="none">
      <line x2={points.length} y1={0.5} y2={0.5} />
      {sides.map((side, order) => (
        <g key={side} data-tone={game.sideTone(side)}>
          <polygon
            points={[...trace(known, side, "high"), ...trace(known, side, "low").reverse()].join(
              " ",
            )}
          />
          <polyline
            points={trace(known, side, "rate").join(" ")}
            strokeDasharray={dashesOf(order)}
          />
        </g>
      ))}
    </svg>
  );
}

/** A column for each night, day or round, with its point in the middle. A tap goes to its start. */
export function Chart(props: CurveProps): ReactNode {
  const t = useTranslations("curve");
  const say = useWording();
  const nameOf = usePeriodName();
  const { curve, game, cursor } = props;
  const { points, swings } = curve;
  const labelEvery = Math.ceil(points.length / mostLabels);

  function spoken(point: CurvePoint): string {
    const chances = Object.entries(point.chances ?? {}).map(([side, { rate }]) => {
      return `${say(game.victories[side] ?? game.name)} ${percent(rate)}%`;
    });
    return [nameOf(point), ...chances].join(" · ");
  }

  return (
    <fieldset className={styles.chart} aria-label={t("chart")}>
      <div className={styles.scale} aria-hidden="true">
        <span>100%</span> <span>50%</span> <span>0</span>
      </div>
      <div className={styles.plot}>
        {points.map((point, index) => {
          const rank = swings.findIndex((swing) => swing.point === index) + 1;
          return (
            <button
              key={point.to}
              type="button"
              data-part={point.part}
              title={spoken(point)}
              aria-label={spoken(point)}
              aria-current={index === currentPoint(props) ? "step" : undefined}
              onClick={() => cursor.goTo(frameFrom(cursor, point.from))}
            >
              {rank > 0 && <b className={styles.rank}>{rank}</b>}
              {index % labelEvery === 0 && (
                <small>{t(`ticks.${point.part}`, { round: point.round })}</small>
              )}
            </button>
          );
        })}
        <Lines {...props} />
      </div>
    </fieldset>
  );
}
