import type { ReactNode } from "react";
import { mayRead, useClub } from "../../../shared/api/use-club.ts";
import { PlayerName } from "../../../shared/people/names.tsx";
import { Seal } from "../../../shared/ui/honours.tsx";
import styles from "./match-mvp.module.css";
import { useSheet } from "./use-sheet.ts";

/** A finished match's MVP, for its heading. */
export function MatchMvp({ match }: { match: string }): ReactNode {
  const club = useClub().data;
  const reply = useSheet(club && mayRead(club) ? match : null);
  const mvp = reply.data?.sheet?.seats.find(({ awards }) => awards.includes("mvp"));
  if (!mvp) return null;
  return (
    <span className={styles.mvp}>
      <Seal>MVP</Seal>
      {mvp.player ? <PlayerName player={mvp.player} /> : mvp.seat}
    </span>
  );
}
