import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Standings, StandingsRow } from "../../../../services/league/standings/replies.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { amount } from "../words.ts";
import styles from "./standings.module.css";
import type { ShownKind } from "./view.ts";

const always = ["played", "won"] as const;
/** Shown on a wide screen, where anyone has one. */
const further = ["mvp", "svp", "scapegoat", "carried", "penalties"] as const;

type Figure = (typeof always | typeof further)[number] | "rank" | "points" | "average";

export function cell(row: StandingsRow, figure: Figure): string {
  const value = row[figure];
  if (value === null) return "–";
  return amount(figure === "average" ? value.toFixed(3) : value);
}

interface Props {
  standings: Standings;
  kind: ShownKind;
  onOpen?: (row: StandingsRow) => void;
}

export function StandingsTable({ standings, kind, onOpen }: Props): ReactNode {
  const t = useTranslations("seasons.standings");
  const rows = standings[kind];
  const byAverage = standings.ranking.by === "average";
  const [main, minor] = byAverage
    ? (["average", "points"] as const)
    : (["points", "average"] as const);
  const wide = [...further.filter((column) => rows.some((row) => row[column] !== 0)), minor];
  const columns = [...always, ...wide];
  // A phone has room for one more: the first award that breaks ties.
  const tieBreak = standings.ranking.tieBreaks.find((name) => wide.some((each) => each === name));
  const classOf = (column: string): string | undefined => {
    return [...always, tieBreak].some((each) => each === column) ? undefined : styles.wide;
  };
  const mainCell = (row: StandingsRow): ReactNode => {
    if (!onOpen) return cell(row, main);
    const label = t("open", { name: row.name, points: cell(row, main) });
    return (
      <button type="button" aria-label={label} onClick={() => onOpen(row)}>
        {cell(row, main)} <ChevronRight />
      </button>
    );
  };
  return (
    <table className={styles.table} aria-label={t(kind)}>
      <thead>
        <tr>
          <th scope="col">{t("heads.rank")}</th>
          <th scope="col">{t(`heads.${kind}`)}</th>
          {columns.map((column) => (
            <th key={column} scope="col" className={classOf(column)}>
              {t(`heads.${column === "played" && kind === "teams" ? "seats" : column}`)}
            </th>
          ))}
          <th scope="col">{t(`heads.${main}`)}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <td>{cell(row, "rank")}</td>
            <th scope="row">
              {row.name} {row.advances && <Tag tone="success">{t("advances")}</Tag>}
              {row.team && <small>{row.team.name}</small>}
            </th>
            {columns.map((column) => (
              <td key={column} className={classOf(column)}>
                {cell(row, column)}
              </td>
            ))}
            <td>{mainCell(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
