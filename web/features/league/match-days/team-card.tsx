import type { ReactNode } from "react";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import { useTeamStyle } from "../../../shared/people/leaders.tsx";
import { TeamName } from "../../../shared/people/names.tsx";
import styles from "./match-day.module.css";

interface Props {
  team: NamedRef | undefined;
  /** Stands in for a team's name, on a card as wide as the page. */
  title?: string;
  note?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A card under a team's crest and colour. */
export function TeamCard({ team, title, note, actions, children }: Props): ReactNode {
  const style = useTeamStyle()(team);
  return (
    <section
      className={styles.party}
      style={style}
      data-wide={team ? undefined : ""}
      aria-label={team?.name ?? title}
    >
      <header>
        <h2>{team ? <TeamName team={team} size={26} /> : title}</h2>
        <small>{note}</small>
        {actions}
      </header>
      {children}
    </section>
  );
}
