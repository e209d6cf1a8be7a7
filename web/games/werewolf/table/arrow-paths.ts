import type { Seat } from "../../../../services/engine/contract.ts";
import type { Point } from "../../../shared/ui/geometry.ts";
import type { Arrow } from "./arrows.ts";
import type { TableLayout } from "./layout.ts";

/** An arrow as it is drawn. */
interface ArrowPath {
  readonly arrow: Arrow;
  /** SVG paths; empty for an abstention. */
  readonly line: string;
  readonly head: string;
  /** By the voter for a ballot, midway along a link, and else by the seat that it comes to rest on. */
  readonly label: Point | null;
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

/** An onward arrow starts at the very point where the one before it landed. */
function endKey({ kind, form }: Arrow, end: "from" | "to"): string {
  if (form === "link") return `link ${kind}`;
  return `${form === "onward" ? "to" : end} ${kind}`;
}

function isPassedOn(arrow: Arrow, arrows: readonly Arrow[]): boolean {
  const later = arrows.slice(arrows.indexOf(arrow) + 1);
  return later.some(({ kind, from, form }) => {
    return form === "onward" && kind === arrow.kind && from === arrow.to;
  });
}

function linkPath(arrow: Arrow, start: Anchor, end: Anchor, bow: number): ArrowPath {
  const [one, other] = [along(start, 4), along(end, 4)];
  const [first, second] = [along(start, 16 + bow), along(end, 16 + bow)];
  const midway = (axis: keyof Point): number => {
    return (one[axis] + 3 * first[axis] + 3 * second[axis] + other[axis]) / 8;
  };
  const dot = ({ x, y }: Point): string => `M${written({ x: x - 5, y })}a5 5 0 1 1 0 .1Z`;
  return {
    arrow,
    line: `M${written(one)}C${written(first, second, other)}`,
    head: dot(one) + dot(other),
    label: { x: midway("x"), y: midway("y") },
  };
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
  const { at, port, inward } = position;
  const point = along({ point: port, inward }, 0, inward.x < 0 ? -aside : aside);
  // Beside a port on a slant, that may be within the card.
  const toEdge = (axis: keyof Point, size: number): number => {
    const reached = (point[axis] - at[axis]) * Math.sign(inward[axis]);
    return (size / 2 - reached) / Math.abs(inward[axis]);
  };
  const depth = Math.min(toEdge("x", layout.card.width), toEdge("y", layout.card.height));
  return { point: along({ point, inward }, Math.max(0, depth)), inward };
}

function route(layout: TableLayout, arrows: readonly Arrow[], arrow: Arrow): ArrowPath[] {
  const start = anchorOf(layout, arrows, arrow.from, endKey(arrow, "from"));
  if (!start) return [];
  const end = arrow.to === null ? null : anchorOf(layout, arrows, arrow.to, endKey(arrow, "to"));
  if (!end) return [{ arrow, line: "", head: "", label: along(start, 9) }];

  const isBallot = arrow.kind === "ballot";
  const neck = isBallot ? 12 : 24;
  const span = Math.hypot(end.point.x - start.point.x, end.point.y - start.point.y);
  const bow = Math.min(28 + span * 0.2, layout.clearing * 0.55);
  if (arrow.form === "link") {
    const path = linkPath(arrow, start, end, bow);
    const isRingsFirst = arrows.find(({ kind }) => kind === arrow.kind) === arrow;
    return [isRingsFirst ? path : { ...path, label: null }];
  }
  const atTarget = isPassedOn(arrow, arrows) ? null : along(end, 26);
  const curve = written(along(start, bow + 8), along(end, neck + bow * 0.8), along(end, neck));
  return [
    {
      arrow,
      line: `M${written(start.point)}C${curve}L${written(along(end, 10))}`,
      head: `M${written(along(end, 1), along(end, 13, 6.5), along(end, 13, -6.5))}Z`,
      label: isBallot ? along(start, 9) : atTarget,
    },
  ];
}

export function routeArrows(layout: TableLayout, arrows: readonly Arrow[]): ArrowPath[] {
  return arrows.flatMap((arrow) => route(layout, arrows, arrow));
}
