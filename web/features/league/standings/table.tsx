import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Standings, StandingsRow } from "../../../../services/league/standings/replies.ts";
import { useTeamStyle } from "../../../shared/people/leaders.tsx";
import { Rank } from "../../../shared/ui/honours.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { cell, holderOf, mainFigure } from "./figures.ts";
import { RowName } from "./row-name.tsx";
import styles from "./table.module.css";
import type { ShownKind } from "./view.ts";

const always = ["played", "won"] as const;
/** Shown on a wide screen, where anyone has one. */
const further = ["mvp", "svp", "scapegoat", "penalties", "carried"] as const;

interface WhoProps {
  row: StandingsRow;
  kind: ShownKind;
  /** Whether the table is of several groups. */
  combined: boolean;
}

function Who({ row, kind, combined }: WhoProps): ReactNode {
  const t = useTranslations("seasons.standings");
  return (
    <RowName row={row} kind={kind}>
      {combined && row.group && <span className={styles.group}>{row.group.name}</span>}
      {row.advances && <Tag tone="success">{t("advances")}</Tag>}
    </RowName>
  );
}

interface Props {
  standings: Standings;
  kind: ShownKind;
  onOpen?: ((row: StandingsRow) => void) | undefined;
}

export function StandingsTable({ standings, kind, onOpen }: Props): ReactNode {
  const t = useTranslations("seasons.standings");
  const teamStyle = useTeamStyle();
  const rows = standings[kind];
  const main = mainFigure(standings);
  const held = further.filter((column) => rows.some((row) => row[column] !== 0));
  const columns = [...always, main === "points" ? "average" : "points", ...held] as const;
  // A phone has room for one more: the carried points, or the first award that breaks ties.
  const extra = ["carried", ...standings.ranking.tieBreaks].find((name) => {
    return held.some((each) => each === name);
  });
  const classOf = (column: string): string | undefined => {
    return [...always, extra].some((each) => each === column) ? undefined : styles.wide;
  };
  const mainCell = (row: StandingsRow): ReactNode => {
    if (!onOpen) return cell(row, main);
    const label = t("open", { name: row.name, points: cell(row, main) });
    return (
      <button type="button" aria-label={label} onClick={() => onOpen(row)}>
        {cell(row, main)}
        <ChevronRight />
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
          <tr key={row.id} style={teamStyle(holderOf(row, kind).team)}>
            <td className={styles.place}>
              <Rank rank={row.rank} />
            </td>
            <th scope="row">
              <Who row={row} kind={kind} combined={!standings.group} />
            </th>
            {columns.map((column) => (
              <td key={column} className={classOf(column)}>
                {cell(row, column)}
              </td>
            ))}
            <td className={styles.main}>{mainCell(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
