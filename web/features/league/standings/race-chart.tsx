import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import {
  CartesianGrid,
  Line,
  LineChart,
  Tooltip,
  type TooltipContentProps,
  XAxis,
  YAxis,
} from "recharts";
import type { Race } from "../../../../services/league/standings/replies.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { HolderName } from "../../../shared/people/leaders.tsx";
import { usePortraits } from "../../../shared/people/portraits.tsx";
import { classes } from "../../../shared/ui/classes.ts";
import { Card } from "../../../shared/ui/page.tsx";
import { axes } from "../../statistics/axes.ts";
import { amount } from "../words.ts";
import styles from "./standings.module.css";
import type { ShownKind } from "./view.ts";

/** The dashes tell the lines apart without their colours, as on paper. */
const strokes: readonly { stroke: string; strokeDasharray?: string }[] = [
  { stroke: "var(--accent)" },
  { stroke: "var(--red)", strokeDasharray: "8 3" },
  { stroke: "var(--teal)", strokeDasharray: "2 3" },
  { stroke: "var(--warning)", strokeDasharray: "10 3 2 3" },
  { stroke: "var(--purple)", strokeDasharray: "4 4" },
  { stroke: "var(--text-soft)", strokeDasharray: "14 4" },
];

interface Props {
  race: Race;
  kind: ShownKind;
}

/** A team's line has its colour. */
function useStrokes({ race, kind }: Props): typeof strokes {
  const { colourOf } = usePortraits();
  if (kind === "players") return strokes;
  return race.runners.map((team, place) => ({ ...strokes[place], stroke: colourOf(team) }));
}

function Key({ race, kind, day }: Props & { day: number }): ReactNode {
  const lines = useStrokes({ race, kind });
  return race.runners.map(({ id, name, points }, place) => (
    <li key={id}>
      <svg width="28" height="8" aria-hidden="true">
        <path d="M0 4H28" strokeWidth={2} {...lines[place]} />
      </svg>
      <HolderName {...(kind === "teams" ? { team: { id, name } } : { player: { id, name } })} />
      <b>{amount(points[day] ?? 0)}</b>
    </li>
  ));
}

/** The leaders' totals, day by day. The arrow keys move along it. */
export function RaceChart({ race, kind }: Props): ReactNode {
  const t = useTranslations("seasons.standings");
  const format = useFormatter();
  const dayName = useDay();
  const lines = useStrokes({ race, kind });
  const data = race.days.map((day, index) => ({ day, index }));
  const short = (day: string): string => {
    return format.dateTime(new Date(day), { month: "short", day: "numeric", timeZone: "UTC" });
  };

  function tooltip({ active, activeIndex }: TooltipContentProps): ReactNode {
    const day = active ? race.days[Number(activeIndex)] : undefined;
    if (!day) return null;
    return (
      <div role="status" className={styles.tooltip}>
        {dayName(day)}
        <ul className={styles.key}>
          <Key race={race} kind={kind} day={Number(activeIndex)} />
        </ul>
      </div>
    );
  }

  return (
    <Card
      title={t("race")}
      subtitle={t("raceHint")}
      className={classes(styles.race, styles.printable)}
    >
      <LineChart
        responsive
        width="100%"
        height={240}
        data={data}
        margin={{ top: 8, right: 12, bottom: 0, left: 0 }}
        aria-label={t("raceHint")}
      >
        <CartesianGrid {...axes.grid} />
        <XAxis dataKey="day" tickFormatter={short} {...axes.time} />
        <YAxis {...axes.scale} width="auto" />
        <Tooltip content={tooltip} isAnimationActive={false} />
        {race.runners.map(({ id, points }, place) => (
          <Line
            key={id}
            dataKey={({ index }: { index: number }) => points[index]}
            strokeWidth={2}
            dot={false}
            isAnimationActive={false}
            {...lines[place]}
          />
        ))}
      </LineChart>
      <ul className={styles.key}>
        <Key race={race} kind={kind} day={race.days.length - 1} />
      </ul>
    </Card>
  );
}
