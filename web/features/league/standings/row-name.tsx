import type { ReactNode } from "react";
import type { Named } from "../../../shared/people/named.ts";
import { PlayerName, TeamName } from "../../../shared/people/names.tsx";
import { Crest, Face } from "../../../shared/people/portrait.tsx";
import styles from "./table.module.css";

interface Props {
  row: Named & { readonly team?: Named | null };
  kind: "players" | "teams";
  /** Marks, after the team. */
  children: ReactNode;
}

/** Whose row of a table it is. The name has a line to itself, so that a phone shows all of it. */
export function RowName({ row, kind, children }: Props): ReactNode {
  const isTeam = kind === "teams";
  return (
    <div className={styles.who}>
      {isTeam ? <Crest team={row} /> : <Face player={row} />}
      <div>
        <b>{isTeam ? <TeamName team={row} bare /> : <PlayerName player={row} bare />}</b>
        <small>
          {row.team && <TeamName team={row.team} bare />}
          {children}
        </small>
      </div>
    </div>
  );
}
