import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { describe } from "../../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import shared from "../../../shared/ui/arrow-layer.module.css";
import { classes } from "../../../shared/ui/classes.ts";
import type { Point } from "../../../shared/ui/geometry.ts";
import { seatBoxesIn } from "../../../shared/ui/geometry.ts";
import styles from "./arrow-layer.module.css";
import type { Arrow } from "./arrows.ts";

type Anchors = ReadonlyMap<Seat | "middle", Point>;

function between(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** For each seat, a point just inside its edge that faces the middle. */
function anchorsIn(table: HTMLElement): Anchors {
  const middle = { x: table.offsetWidth / 2, y: table.offsetHeight / 2 };
  const anchors = new Map<Seat | "middle", Point>([["middle", middle]]);
  for (const { seat, left, top, width, height } of seatBoxesIn(table)) {
    const at = { x: left + width / 2, y: top + height / 2 };
    const reach = Math.min(width / Math.abs(middle.x - at.x), height / Math.abs(middle.y - at.y));
    // A table that has no size, for a moment, gives no number.
    anchors.set(seat, between(at, middle, Math.min(1, reach * 0.47) || 0));
  }
  return anchors;
}

function Drawn(props: { arrow: Arrow; anchors: Anchors; labelled: boolean }): ReactNode {
  const { arrow, anchors, labelled } = props;
  const say = useWording();
  const [from, to, middle] = [arrow.from, arrow.to, "middle" as const].map((at) => anchors.get(at));
  if (!from || !to || !middle) return null;
  const bend = between(between(from, to, 0.5), middle, 0.5);
  const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  const name = labelled ? describe(arrow.what ?? "")?.name : undefined;
  return (
    <g className={styles[arrow.kind]} data-arrow={`${arrow.kind} ${arrow.from} ${arrow.to}`}>
      <path
        className={styles.line}
        d={`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`}
      />
      <circle cx={from.x} cy={from.y} r={4} />
      <path d="M5 0L-10 7L-7 0L-10-7Z" transform={`translate(${to.x} ${to.y}) rotate(${angle})`} />
      {name && <text {...between(from, bend, 0.35)}>{say(name)}</text>}
    </g>
  );
}

/** Lies over the table. `layout` changes whenever a seat may have moved. */
export function ArrowLayer(props: { arrows: readonly Arrow[]; layout: unknown }): ReactNode {
  const { arrows, layout } = props;
  const layer = useRef<SVGSVGElement>(null);
  const [anchors, setAnchors] = useState<Anchors>(new Map());

  useLayoutEffect(() => {
    const table = layer.current?.parentElement;
    if (!table) return;
    const observer = new ResizeObserver(() => setAnchors(anchorsIn(table)));
    observer.observe(table);
    return () => observer.disconnect();
  }, [layout]);

  return (
    <svg ref={layer} className={classes(shared.layer, styles.layer)} aria-hidden="true">
      {arrows.map((arrow) => (
        <Drawn
          key={`${arrow.from} ${arrow.to} ${arrow.what}`}
          arrow={arrow}
          anchors={anchors}
          labelled={arrows.filter(({ from }) => from === arrow.from).length <= 2}
        />
      ))}
    </svg>
  );
}
