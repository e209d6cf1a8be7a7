import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import shared from "../../../shared/ui/arrow-layer.module.css";
import { classes } from "../../../shared/ui/classes.ts";
import type { Point } from "../../../shared/ui/geometry.ts";
import styles from "./arrow-layer.module.css";
import { type Arrow, ballotHue, votesBySeat } from "./arrows.ts";
import { iconOf, inkOf } from "./icons.ts";
import type { TableLayout } from "./layout.ts";

/** An arrow as it is drawn. */
interface ArrowPath {
  readonly arrow: Arrow;
  /** SVG paths; empty for an abstention. */
  readonly line: string;
  readonly head: string;
  /** By the voter for a ballot, at both ends of a link, and by the target for all else. */
  readonly labels: readonly Point[];
}

interface Anchor {
  readonly point: Point;
  readonly inward: Point;
}

function along({ point, inward }: Anchor, distance: number, aside = 0): Point {
  return {
    x: point.x + inward.x * distance - inward.y * aside,
    y: point.y + inward.y * distance + inward.x * aside,
  };
}

function written(...points: Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");
}

function endKey({ kind, form }: Arrow, end: "from" | "to"): string {
  return `${form === "link" ? form : end} ${kind}`;
}

/** Arrows of one kind share an anchor at a seat, so that many ballots merge into one head. */
function anchorOf(
  layout: TableLayout,
  arrows: readonly Arrow[],
  seat: Seat,
  key: string,
): Anchor | null {
  const position = layout.positions[seat - 1];
  if (!position) return null;
  const arriving = arrows.filter(({ to }) => to === seat).map((each) => endKey(each, "to"));
  const leaving = arrows.filter(({ from }) => from === seat).map((each) => endKey(each, "from"));
  const keys = [...new Set([...arriving, ...leaving])];
  const spacing = Math.min(22, 44 / Math.max(1, keys.length - 1));
  const aside = (keys.indexOf(key) - (keys.length - 1) / 2) * spacing;
  const { port, inward } = position;
  return { point: along({ point: port, inward }, 0, inward.x < 0 ? -aside : aside), inward };
}

function route(layout: TableLayout, arrows: readonly Arrow[], arrow: Arrow): ArrowPath[] {
  const start = anchorOf(layout, arrows, arrow.from, endKey(arrow, "from"));
  if (!start) return [];
  const end = arrow.to === null ? null : anchorOf(layout, arrows, arrow.to, endKey(arrow, "to"));
  if (!end) return [{ arrow, line: "", head: "", labels: [along(start, 9)] }];

  const isBallot = arrow.kind === "ballot";
  const neck = isBallot ? 12 : 24;
  const span = Math.hypot(end.point.x - start.point.x, end.point.y - start.point.y);
  const bow = Math.min(28 + span * 0.2, layout.clearing * 0.55);
  if (arrow.form === "link") {
    const [one, other] = [along(start, 12), along(end, 12)];
    const bend = written(along(start, 12 + bow), along(end, 12 + bow), other);
    return [{ arrow, line: `M${written(one)}C${bend}`, head: "", labels: [one, other] }];
  }
  const curve = written(along(start, bow + 8), along(end, neck + bow * 0.8), along(end, neck));
  return [
    {
      arrow,
      line: `M${written(start.point)}C${curve}L${written(along(end, 10))}`,
      head: `M${written(along(end, 1), along(end, 13, 6.5), along(end, 13, -6.5))}Z`,
      labels: [isBallot ? along(start, 9) : along(end, 26)],
    },
  ];
}

function routeArrows(layout: TableLayout, arrows: readonly Arrow[]): ArrowPath[] {
  return arrows.flatMap((arrow) => route(layout, arrows, arrow));
}

function Label({ arrow, at, board }: { arrow: Arrow; at: Point; board: Board }): ReactNode {
  const Icon = iconOf(arrow.kind, board);
  const isBallot = arrow.kind === "ballot";
  return (
    <g transform={`translate(${at.x} ${at.y})`} className={styles.label}>
      <circle r={isBallot ? 10 : 11.5} />
      {isBallot ? <text>{arrow.to ?? "–"}</text> : <Icon x={-7.5} y={-7.5} size={15} />}
      {arrow.failed && <path d="M-10 10L10 -10" />}
    </g>
  );
}

/** Each kind has an icon as well as a colour, and each ballot bears the seat that it names. */
export function ArrowLayer(props: {
  layout: TableLayout;
  arrows: readonly Arrow[];
  board: Board;
}): ReactNode {
  const { layout, arrows, board } = props;
  const routes = routeArrows(layout, arrows);
  const votes = votesBySeat(arrows);
  const keyOf = ({ kind, from, to, form }: Arrow): string =>
    [kind, from, to, form ?? []].flat().map(String).join(" ");
  const colourOf = ({ kind, to }: Arrow): string => {
    return kind === "ballot" ? `ballot-${ballotHue(votes, to)}` : inkOf(kind, board);
  };
  return (
    <svg
      className={classes(shared.layer, styles.layer)}
      width={layout.width}
      height={layout.height}
      aria-hidden="true"
    >
      {routes.map(({ arrow, line, head }) => (
        <g
          key={keyOf(arrow)}
          data-ink={colourOf(arrow)}
          data-arrow={keyOf(arrow)}
          data-line={arrow.form}
          data-failed={arrow.failed}
        >
          <path className={styles.line} d={line} />
          <path className={styles.head} d={head} />
        </g>
      ))}
      {routes.map(({ arrow, labels }) => (
        <g key={keyOf(arrow)} data-ink={colourOf(arrow)}>
          {labels.map((at) => (
            <Label key={written(at)} arrow={arrow} at={at} board={board} />
          ))}
        </g>
      ))}
    </svg>
  );
}
