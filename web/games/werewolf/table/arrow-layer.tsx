import type { ReactNode } from "react";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import shared from "../../../shared/ui/arrow-layer.module.css";
import { classes } from "../../../shared/ui/classes.ts";
import type { Point } from "../../../shared/ui/geometry.ts";
import styles from "./arrow-layer.module.css";
import { routeArrows } from "./arrow-paths.ts";
import { type Arrow, ballotHue, votesBySeat } from "./arrows.ts";
import { iconOf, inkOf } from "./icons.ts";
import type { TableLayout } from "./layout.ts";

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
      {routes.map(({ arrow, label }) => (
        <g key={keyOf(arrow)} data-ink={colourOf(arrow)}>
          {label && <Label arrow={arrow} at={label} board={board} />}
        </g>
      ))}
    </svg>
  );
}
