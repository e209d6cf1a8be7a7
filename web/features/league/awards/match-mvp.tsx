import type { ReactNode } from "react";
import { mayRead, useClub } from "../../../shared/api/use-club.ts";
import { PlayerName } from "../../../shared/people/names.tsx";
import { classes } from "../../../shared/ui/classes.ts";
import { Seal } from "../../../shared/ui/honours.tsx";
import styles from "./match-mvp.module.css";
import { useSheet } from "./use-sheet.ts";

interface Props {
  match: string;
  className?: string | undefined;
}

/** A finished match's MVP and SVP, for its heading. Their names need no words of the league's. */
export function MatchMvp({ match, className }: Props): ReactNode {
  const club = useClub().data;
  const reply = useSheet(club && mayRead(club) ? match : null);
  const holders = (["mvp", "svp"] as const).flatMap((award) => {
    const holder = reply.data?.sheet?.seats.find(({ awards }) => awards.includes(award));
    return holder ? [{ award, ...holder }] : [];
  });
  if (holders.length === 0) return null;
  return (
    <span className={classes(styles.holders, className)}>
      {holders.map(({ award, seat, player }) => (
        <span key={award}>
          <Seal kind={award === "mvp" ? "first" : "second"}>{award.toUpperCase()}</Seal>
          {player ? <PlayerName player={player} /> : seat}
        </span>
      ))}
    </span>
  );
}
