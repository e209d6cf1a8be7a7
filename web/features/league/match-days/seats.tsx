import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type {
  DayPlayer,
  DayTable,
  EveningMatch,
} from "../../../../services/league/match-days/replies.ts";
import { useTeamStyle } from "../../../shared/people/leaders.tsx";
import { PlayerName, TeamName } from "../../../shared/people/names.tsx";
import { Face } from "../../../shared/people/portrait.tsx";
import { Seal, sealKinds } from "../../../shared/ui/honours.tsx";
import { amount } from "../words.ts";
import { playerAt, teamAt, useShownDay } from "./day.ts";
import styles from "./seats.module.css";
import type { Swap } from "./use-swap.ts";

type Score = EveningMatch["seats"][number];

const awards = Object.keys(sealKinds) as (keyof typeof sealKinds)[];

interface SitterProps {
  player: DayPlayer | undefined;
  /** Inside a button, a name is no link. */
  plain: boolean;
  score?: Score | undefined;
}

function Sitter({ player, plain, score }: SitterProps): ReactNode {
  const t = useTranslations();
  const team = teamAt(useShownDay().day, player?.team);
  const honours = awards.filter((award) => score?.[award]);
  if (!player) return <span className={styles.who}>{t("matchDay.vacant")}</span>;
  return (
    <>
      <Face player={player} />
      <span className={styles.who}>
        {plain ? <span>{player.name}</span> : <PlayerName player={player} bare />}{" "}
        <small>
          {honours.map((award) => (
            <Seal key={award} kind={sealKinds[award]}>
              {t(`seasons.awards.${award}`)}
            </Seal>
          ))}
          {team && honours.length === 0 && (plain ? team.name : <TeamName team={team} bare />)}
        </small>
      </span>
    </>
  );
}

interface Props {
  number: number;
  table: DayTable;
  /** Null where the reader cannot change the seats. */
  swap: Swap | null;
  /** The seats that a warning is about. */
  marked: readonly number[];
}

/** In the table's two columns. Once it is over, with each seat's points and honours. */
export function Seats({ number, table, swap, marked }: Props): ReactNode {
  const t = useTranslations("matchDay");
  const teamStyle = useTeamStyle();
  const { day, evening } = useShownDay();
  const result = evening?.matches.find(({ id }) => id === table.match?.id);
  const rows = `repeat(${Math.ceil(table.seats.length / 2)}, auto)`;
  return (
    <div className={styles.seats} style={{ gridTemplateRows: rows }} data-state={result?.state}>
      {table.seats.map((id, index) => {
        const seat = index + 1;
        const player = playerAt(day, id);
        const spot = { at: { table: number, seat }, player: id };
        const score = result?.seats.find((each) => each.seat === seat);
        const look = { className: styles.seat, style: teamStyle(teamAt(day, player?.team)) };
        const content = (
          <>
            <b>{seat}</b> <Sitter player={player} plain={swap !== null} score={score} />
          </>
        );
        if (!swap) {
          return (
            <div key={seat} {...look}>
              {content}
              {score && (
                <strong data-won={score.won ? "" : undefined}>{amount(score.points)}</strong>
              )}
            </div>
          );
        }
        return (
          <button
            key={seat}
            type="button"
            {...look}
            aria-pressed={swap.isHeld(spot)}
            onClick={() => swap.pick(spot)}
          >
            {content}
            {marked.includes(seat) && <TriangleAlert role="img" aria-label={t("withMate")} />}
          </button>
        );
      })}
    </div>
  );
}
