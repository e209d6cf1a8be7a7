import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Evening } from "../../../../../services/league/match-days/replies.ts";
import { HolderName, useTeamStyle } from "../../../../shared/people/leaders.tsx";
import { TeamName } from "../../../../shared/people/names.tsx";
import type { Poster } from "../../../../shared/share/poster.ts";
import { ShareButton } from "../../../../shared/share/share-button.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Rank, Seal } from "../../../../shared/ui/honours.tsx";
import { Card } from "../../../../shared/ui/page.tsx";
import { amount } from "../../words.ts";
import { useShownDay } from "../day.ts";
import { useWhen } from "../schedule/use-when.ts";
import styles from "./evening.module.css";
import { type EveningKind, holderOf, useEveningBlock, useEveningCount } from "./use-evening.ts";

interface Props {
  evening: Evening;
  kind: EveningKind;
}

function Share({ evening, kind }: Props): ReactNode {
  const t = useTranslations("matchDay.evening");
  const { club, day } = useShownDay();
  const { date } = useWhen()(day);
  const blockOf = useEveningBlock();
  const counted = useEveningCount()(evening);
  const poster = (): Poster => ({
    title: `${date} ${t(`titles.${kind}`)}`,
    subtitle: dotted(...day.within, day.title),
    blocks: [{ ...blockOf(evening, kind), title: undefined }],
    footnote: counted,
  });
  return (
    <ShareButton
      poster={poster}
      path={`/c/${club}/days/${day.id}?game=evening`}
      label={t("share")}
    />
  );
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
      actions={<Share evening={evening} kind={kind} />}
    >
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{t("rank")}</span>
            </th>
            <th scope="col">{t(kind)}</th>
            <th scope="col">{t("played")}</th>
            <th scope="col">{t("won")}</th>
            <th scope="col">{t("points")}</th>
          </tr>
        </thead>
        <tbody>
          {evening[kind].map((row) => (
            <tr key={row.id} style={teamStyle(holderOf(kind, row).team)}>
              <td>
                <Rank rank={row.rank} />
              </td>
              <th scope="row">
                <div>
                  <HolderName {...holderOf(kind, row)} />
                  {row.mvp > 0 && <Seal>{t("mvp", { count: row.mvp })}</Seal>}
                  {row.team && (
                    <small>
                      <TeamName team={row.team} bare />
                    </small>
                  )}
                </div>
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
