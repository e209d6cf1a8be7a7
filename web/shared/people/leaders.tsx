import type { CSSProperties, ReactNode } from "react";
import { Rank } from "../ui/honours.tsx";
import { type Holder, type Leader, onPodium } from "./leader.ts";
import styles from "./leaders.module.css";
import { PlayerName, TeamName } from "./names.tsx";
import { usePortraits } from "./portraits.tsx";

/** The player's face and name, or with no player, the team's crest and name. */
export function HolderName({ player, team }: Holder): ReactNode {
  if (player) return <PlayerName player={player} />;
  return team && <TeamName team={team} />;
}

/** A style that sets `--team` to a team's colour. */
export function useTeamStyle(): (team: Holder["team"]) => CSSProperties {
  const { colourOf } = usePortraits();
  return (team) => (team ? ({ "--team": colourOf(team) } as CSSProperties) : {});
}

function keyOf({ player, team }: Holder, index: number): string | number {
  return (player ?? team)?.id ?? index;
}

interface Props {
  /** In the table's order. */
  leaders: readonly Leader[];
  label: string;
}

/** The first three on steps, best inside a `Banner`. Give it the whole table, so that it sees ties. */
export function Podium({ leaders, label }: Props): ReactNode {
  const teamStyle = useTeamStyle();
  const shown = onPodium(leaders);
  if (shown.length === 0) return null;
  return (
    <ol className={styles.podium} aria-label={label}>
      {shown.map((leader, index) => (
        <li
          key={keyOf(leader, index)}
          data-rank={leader.rank}
          data-player={leader.player ? "" : undefined}
          style={teamStyle(leader.team)}
        >
          <HolderName {...leader} />
          <small className={styles.note}>
            {leader.note ?? (leader.player && leader.team?.name)}
          </small>
          <div className={styles.step}>
            <b>{leader.figure}</b>
            <Rank rank={leader.rank} />
          </div>
        </li>
      ))}
    </ol>
  );
}

/** A short table: a place, a face, a name and one figure. */
export function LeaderList({ leaders, label }: Props): ReactNode {
  const teamStyle = useTeamStyle();
  return (
    <ol className={styles.list} aria-label={label}>
      {leaders.map((leader, index) => (
        <li key={keyOf(leader, index)} className={styles.line} style={teamStyle(leader.team)}>
          <Rank rank={leader.rank} />
          <HolderName {...leader} />
          <small className={styles.note}>
            {leader.note ?? (leader.player && leader.team?.name)}
          </small>
          <b className={styles.figure}>{leader.figure}</b>
        </li>
      ))}
    </ol>
  );
}
