import type { ReactNode } from "react";
import type { Annotation, DrawnArrow } from "../../../../services/engine/teaching/annotation.ts";
import type { SeatBox } from "../../../shared/ui/geometry.ts";
import { OverTable } from "../over-table.tsx";
import styles from "./annotation.module.css";
import { markLooks } from "./marks.tsx";

type Drawing = Pick<Annotation, "mark" | "arrows">;

/** In pixels. */
const head = { length: 16, width: 10 };

function centreOf({ left, top, width, height }: SeatBox): { x: number; y: number } {
  return { x: left + width / 2, y: top + height / 2 };
}

/** How far from its centre the arrow ends: a little inside the card, so that neighbours leave room. */
function reachOf({ width, height }: SeatBox, angle: number): number {
  const toEdge =
    Math.min(width / Math.abs(Math.cos(angle)), height / Math.abs(Math.sin(angle))) / 2;
  return Math.max(0, toEdge - head.length);
}

function Shape({ arrow, boxes }: { arrow: DrawnArrow; boxes: readonly SeatBox[] }): ReactNode {
  const [from, to] = [arrow.from, arrow.to].map((seat) => boxes.find((box) => box.seat === seat));
  if (!from || !to) return null;
  if (from === to) {
    const { left, top, width, height } = from;
    return <rect x={left - 2} y={top - 2} width={width + 4} height={height + 4} rx={12} />;
  }
  const [start, end] = [centreOf(from), centreOf(to)];
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - reachOf(to, angle);
  const neck = tip - head.length;
  return (
    <g transform={`translate(${start.x} ${start.y}) rotate(${(angle * 180) / Math.PI})`}>
      <line x1={reachOf(from, angle)} x2={neck} />
      <polygon points={`${tip},0 ${neck},${head.width} ${neck},${-head.width}`} />
    </g>
  );
}

/** Broad and see-through, so that nobody takes them for the match's own arrows. */
export function DrawnArrows({ drawings }: { drawings: readonly Drawing[] }): ReactNode {
  if (drawings.every(({ arrows }) => arrows.length === 0)) return null;
  return (
    <OverTable>
      {(boxes) => (
        <svg className={styles.arrows} aria-hidden="true">
          {drawings.flatMap(({ mark, arrows }, order) =>
            arrows.map((arrow) => (
              <g
                key={`${order} ${arrow.from} ${arrow.to}`}
                data-tone={mark ? markLooks[mark].tone : "info"}
                data-drawn={`${arrow.from} ${arrow.to}`}
              >
                <Shape arrow={arrow} boxes={boxes} />
              </g>
            )),
          )}
        </svg>
      )}
    </OverTable>
  );
}
