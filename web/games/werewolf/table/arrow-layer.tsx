import type { ReactNode } from "react";
import shared from "../../../shared/ui/arrow-layer.module.css";
import { classes } from "../../../shared/ui/classes.ts";
import styles from "./arrow-layer.module.css";
import { type ArrowPath, routeArrows } from "./arrow-paths.ts";
import { type Arrow, ballotHue, votesBySeat } from "./arrows.ts";
import { arrowIcons } from "./icons.ts";
import type { TableLayout } from "./layout.ts";

function Label({ route: { arrow, label } }: { route: ArrowPath }): ReactNode {
  const Icon = arrowIcons[arrow.kind];
  const isBallot = arrow.kind === "ballot";
  return (
    <g transform={`translate(${label.x} ${label.y})`} className={styles.label}>
      <circle r={isBallot ? 10 : 11.5} />
      {isBallot ? <text>{arrow.to ?? "–"}</text> : <Icon x={-7.5} y={-7.5} size={15} />}
    </g>
  );
}

/** Each kind has an icon as well as a colour, and each ballot bears the seat that it names. */
export function ArrowLayer(props: { layout: TableLayout; arrows: readonly Arrow[] }): ReactNode {
  const { layout, arrows } = props;
  const routes = routeArrows(layout, arrows);
  const votes = votesBySeat(arrows);
  const keyOf = ({ kind, from, to }: Arrow): string => `${kind} ${from} ${to}`;
  const inkOf = ({ kind, to }: Arrow): string => {
    return kind === "ballot" ? `ballot-${ballotHue(votes, to)}` : kind;
  };
  return (
    <svg
      className={classes(shared.layer, styles.layer)}
      width={layout.width}
      height={layout.height}
      aria-hidden="true"
    >
      {routes.map(({ arrow, line, head }) => (
        <g key={keyOf(arrow)} data-ink={inkOf(arrow)} data-arrow={keyOf(arrow)}>
          <path className={styles.line} d={line} />
          <path className={styles.head} d={head} />
        </g>
      ))}
      {routes.map((route) => (
        <g key={keyOf(route.arrow)} data-ink={inkOf(route.arrow)}>
          <Label route={route} />
        </g>
      ))}
    </svg>
  );
}
