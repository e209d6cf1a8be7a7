import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { percent, percentRange } from "../../../../services/engine/percent.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dashesOf } from "./chart.tsx";
import styles from "./curve.module.css";
import { type CurveProps, currentPoint, usePeriodName } from "./points.ts";

/** The chart's key, with the figures of the point that the replay is at. */
export function Chances(props: CurveProps): ReactNode {
  const t = useTranslations("curve");
  const say = useWording();
  const nameOf = usePeriodName();
  const { curve, game } = props;
  const point = curve.points[currentPoint(props)];
  if (!point) return null;
  const isResult = point === curve.points.at(-1);
  const when = point.part === "start" ? nameOf(point) : t("after", { stretch: nameOf(point) });
  return (
    <section className={styles.chances}>
      <h3>
        {when} <small>{isResult ? t("result") : t("playouts", { count: point.playouts })}</small>
      </h3>
      <ul>
        {curve.sides.map((side, order) => {
          const chance = point.chances?.[side];
          return (
            <li key={side} data-tone={game.sideTone(side)}>
              <svg aria-hidden="true" width={26} height={4}>
                <line x2={26} y1={2} y2={2} strokeDasharray={dashesOf(order)} />
              </svg>
              <span>{say(game.victories[side] ?? game.name)}</span>
              <b>{chance ? `${percent(chance.rate)}%` : "…"}</b>
              <small>{chance && !isResult && percentRange(chance)}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
