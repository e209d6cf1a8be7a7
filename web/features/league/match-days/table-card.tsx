import { BadgeCheck, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isAtLeast } from "../../../../services/clubs/club.ts";
import type { Member } from "../../../../services/clubs/replies.ts";
import type { DayTable, MatchProgress } from "../../../../services/league/match-days/replies.ts";
import type { TableKey } from "../../../../services/league/match-days/requests.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { classes } from "../../../shared/ui/classes.ts";
import { Options, SelectField } from "../../../shared/ui/field.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { KindTag, ResultTag } from "../../club/match-list/match-tags.tsx";
import lineup from "../../judge/seating/seating.module.css";
import { playerAt, teamName, useShownDay } from "./day.ts";
import styles from "./match-day.module.css";
import { TableActions } from "./table-actions.tsx";
import type { Swap } from "./use-swap.ts";

interface Props {
  at: TableKey;
  table: DayTable;
  sent: boolean;
  /** Null where the reader cannot change its seats. */
  swap: Swap | null;
}

function Status({ match }: { match: MatchProgress | null }): ReactNode {
  const t = useTranslations();
  const { day } = useShownDay();
  if (!match) return <Tag>{t("matchDay.waiting")}</Tag>;
  if (match.void) return <KindTag kind="void" />;
  return (
    <>
      <ResultTag winner={match.winner} />
      {!match.over && match.round > 0 && <Tag>{t("matches.round", { round: match.round })}</Tag>}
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

function Seats({ at, table, swap }: Omit<Props, "sent">): ReactNode {
  const t = useTranslations("matchDay");
  const { day } = useShownDay();
  const players = table.seats.map((id) => playerAt(day, id));
  const rows = `repeat(${Math.ceil(players.length / 2)}, auto)`;
  return (
    <div className={classes(lineup.lineup, styles.seats)} style={{ gridTemplateRows: rows }}>
      {players.map((player, index) => {
        const seat = index + 1;
        const spot = { at: { table: at.table, seat }, player: player?.id ?? null };
        const hasMate = players.some(
          (each) => each !== player && player?.team && each?.team === player.team,
        );
        return (
          <button
            key={seat}
            type="button"
            className={lineup.seat}
            disabled={!swap}
            aria-pressed={swap?.isHeld(spot)}
            data-empty={player ? undefined : ""}
            onClick={() => swap?.pick(spot)}
          >
            <b>{seat}</b>{" "}
            <span>
              {player?.name ?? t("vacant")} <small>{teamName(day, player)}</small>
            </span>
            {swap && hasMate && <TriangleAlert role="img" aria-label={t("withMate")} />}
          </button>
        );
      })}
    </div>
  );
}

export function TableCard({ at, table, sent, swap }: Props): ReactNode {
  const t = useTranslations("matchDay");
  const { judge, match } = table;
  return (
    <Card
      title={t("table", { number: at.table })}
      subtitle={!swap && judge && t("judgedBy", { name: judge.name })}
      actions={sent && <Status match={match} />}
    >
      {swap && <JudgeChoice at={at} table={table} />}
      <Seats at={at} table={table} swap={swap} />
      {sent && <TableActions at={at} table={table} />}
    </Card>
  );
}
