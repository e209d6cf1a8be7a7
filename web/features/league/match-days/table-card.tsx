import { BadgeCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isAtLeast } from "../../../../services/clubs/club.ts";
import type { Member } from "../../../../services/clubs/replies.ts";
import type { DayTable, MatchProgress } from "../../../../services/league/match-days/replies.ts";
import type { TableKey } from "../../../../services/league/match-days/requests.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Options, SelectField } from "../../../shared/ui/field.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { TableBroadcast } from "../../broadcast/table-broadcast.tsx";
import { KindTag, ResultTag } from "../../club/match-list/match-tags.tsx";
import { LeftOutTag } from "../seasons/left-out-tag.tsx";
import { daysPath, teamAt, useShownDay } from "./day.ts";
import styles from "./match-day.module.css";
import { Seats } from "./seats.tsx";
import { TableActions } from "./table-actions.tsx";
import type { TeamMates } from "./team-mates.ts";
import type { Swap } from "./use-swap.ts";

interface Props {
  at: TableKey;
  table: DayTable;
  sent: boolean;
  /** Null where the reader cannot change its seats. */
  swap: Swap | null;
  mates: readonly TeamMates[];
}

function Status({ match }: { match: MatchProgress | null }): ReactNode {
  const t = useTranslations();
  const { day, evening } = useShownDay();
  const state = evening?.matches.find(({ id }) => id === match?.id)?.state;
  if (!match) return <Tag>{t("matchDay.waiting")}</Tag>;
  if (match.void) return <KindTag kind="void" />;
  return (
    <>
      <ResultTag winner={match.winner} />
      {!match.over && match.round > 0 && <Tag>{t("matches.round", { round: match.round })}</Tag>}
      {(state === "annulled" || state === "unscored") && <LeftOutTag reason={state} />}
      {match.confirmed && (
        <Tag tone="success" icon={BadgeCheck}>
          {t("matchDay.confirmed")}
        </Tag>
      )}
      {match.over && day.fixture && !match.confirmed && (
        <Tag tone="warning">{t("matchDay.unconfirmed")}</Tag>
      )}
    </>
  );
}

function JudgeChoice({ at, table }: Pick<Props, "at" | "table">): ReactNode {
  const t = useTranslations("matchDay");
  const { club, tap } = useShownDay();
  const reply = useApi<{ members: Member[] }>(`/api/clubs/${club}/members`);
  const judges = (reply.data?.members ?? [])
    .filter(({ role }) => isAtLeast(role, "judge"))
    .map(({ id, name }) => ({ id, name: t("judgedBy", { name }) }));
  return (
    <SelectField
      label={t("judge")}
      hideLabel
      value={table.judge?.id ?? ""}
      onChange={(event) => tap({ type: "appoint", ...at, judge: event.target.value || null })}
    >
      <Options of={judges} none={t("anyJudge")} />
    </SelectField>
  );
}

export function TableCard({ at, table, sent, swap, mates }: Props): ReactNode {
  const t = useTranslations("matchDay");
  const { club, day, organises } = useShownDay();
  const { judge, match } = table;
  const avoidable = mates.filter(({ isAvoidable }) => isAvoidable);
  return (
    <Card
      title={t("table", { number: at.table })}
      subtitle={!swap && judge && t("judgedBy", { name: judge.name })}
      actions={
        <>
          {sent && <Status match={match} />}
          {organises && <TableBroadcast dayPath={daysPath(club, day.id)} table={at.table} />}
        </>
      }
      className={styles.table}
    >
      <Seats
        number={at.table}
        table={table}
        swap={swap}
        marked={avoidable.flatMap(({ seats }) => seats)}
      />
      {avoidable.length > 0 && (
        <Notice tone="warning">
          {avoidable.map(({ team, seats }) => (
            <p key={team}>
              {t("mates.avoidable", {
                team: teamAt(day, team)?.name ?? "",
                seats: seats.join(t("mates.comma")),
              })}
            </p>
          ))}
        </Notice>
      )}
      {swap && <JudgeChoice at={at} table={table} />}
      {sent && <TableActions at={at} table={table} />}
    </Card>
  );
}
