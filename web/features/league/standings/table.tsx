import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Standings, StandingsRow } from "../../../../services/league/standings/replies.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { amount } from "../words.ts";
import styles from "./standings.module.css";
import type { StandingsOf } from "./view.ts";

const always = ["played", "won"] as const;
/** Shown on a wide screen, where anyone has one. */
const further = ["mvp", "svp", "scapegoat", "carried", "penalties"] as const;

type Figure = (typeof always | typeof further)[number] | "rank" | "points" | "average";

export function cell(line: StandingsRow, figure: Figure): string {
  const value = line[figure];
  if (value === null) return "–";
  return amount(figure === "average" ? value.toFixed(3) : value);
}

interface Props {
  standings: Standings;
  unit: StandingsOf;
  onOpen?: (line: StandingsRow) => void;
}

export function StandingsTable({ standings, unit, onOpen }: Props): ReactNode {
  const t = useTranslations("seasons.standings");
  const lines = standings[unit];
  const byAverage = standings.ranking.by === "average";
  const [main, minor] = byAverage
    ? (["average", "points"] as const)
    : (["points", "average"] as const);
  const wide = [...further.filter((column) => lines.some((line) => line[column] !== 0)), minor];
  const columns = [...always, ...wide];
  // A phone has room for one more: the first award that breaks ties.
  const tieBreak = standings.ranking.tieBreaks.find((name) => wide.some((each) => each === name));
  const classOf = (column: string): string | undefined => {
    return [...always, tieBreak].some((each) => each === column) ? undefined : styles.wide;
  };
  const mainCell = (line: StandingsRow): ReactNode => {
    if (!onOpen) return cell(line, main);
    const label = t("open", { name: line.name, points: cell(line, main) });
    return (
      <button type="button" aria-label={label} onClick={() => onOpen(line)}>
        {cell(line, main)} <ChevronRight />
      </button>
    );
  };
  return (
    <table className={styles.table} aria-label={t(unit)}>
      <thead>
        <tr>
          <th scope="col">{t("heads.rank")}</th>
          <th scope="col">{t(`heads.${unit}`)}</th>
          {columns.map((column) => (
            <th key={column} scope="col" className={classOf(column)}>
              {t(`heads.${column === "played" && unit === "teams" ? "seats" : column}`)}
            </th>
          ))}
          <th scope="col">{t(`heads.${main}`)}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.id}>
            <td>{cell(line, "rank")}</td>
            <th scope="row">
              {line.name} {line.advances && <Tag tone="success">{t("advances")}</Tag>}
              {line.team && <small>{line.team.name}</small>}
            </th>
            {columns.map((column) => (
              <td key={column} className={classOf(column)}>
                {cell(line, column)}
              </td>
            ))}
            <td>{mainCell(line)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
