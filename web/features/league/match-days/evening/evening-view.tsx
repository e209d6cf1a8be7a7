import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Evening } from "../../../../../services/league/match-days/replies.ts";
import { useTeamStyle } from "../../../../shared/people/leaders.tsx";
import { Rank, Seal } from "../../../../shared/ui/honours.tsx";
import { Card } from "../../../../shared/ui/page.tsx";
import { holderOf } from "../../standings/figures.ts";
import { RowName } from "../../standings/row-name.tsx";
import { amount } from "../../words.ts";
import styles from "./evening.module.css";
import { ShareEvening } from "./share-evening.tsx";
import { type EveningKind, playedHead, useEveningCount } from "./use-evening.ts";

interface Props {
  evening: Evening;
  kind: EveningKind;
}

function Table({ evening, kind }: Props): ReactNode {
  const t = useTranslations("matchDay.evening");
  const teamStyle = useTeamStyle();
  const counted = useEveningCount()(evening);
  if (evening[kind].length === 0) return null;
  return (
    <Card
      title={t(`titles.${kind}`)}
      subtitle={counted}
      actions={<ShareEvening evening={evening} kind={kind} />}
    >
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{t("rank")}</span>
            </th>
            <th scope="col">{t(kind)}</th>
            <th scope="col">{t(playedHead(evening, kind))}</th>
            <th scope="col">{t("won")}</th>
            <th scope="col">{t("points")}</th>
          </tr>
        </thead>
        <tbody>
          {evening[kind].map((row) => (
            <tr key={row.id} style={teamStyle(holderOf(row, kind).team)}>
              <td>
                <Rank rank={row.rank} />
              </td>
              <th scope="row">
                <RowName row={row} kind={kind}>
                  {row.mvp > 0 && <Seal>{t("mvp", { count: row.mvp })}</Seal>}
                </RowName>
              </th>
              <td>{row.played}</td>
              <td>{row.won}</td>
              <td>{amount(row.points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

/** The evening's table (日榜), of players and of teams. */
export function EveningView({ evening }: { evening: Evening }): ReactNode {
  const t = useTranslations("matchDay.evening");
  const counted = useEveningCount()(evening);
  if (evening.players.length + evening.teams.length === 0) {
    return (
      <Card title={t("title")} subtitle={counted}>
        <p>{t("empty")}</p>
      </Card>
    );
  }
  return (
    <div className={styles.tables}>
      <Table evening={evening} kind="players" />
      <Table evening={evening} kind="teams" />
    </div>
  );
}
