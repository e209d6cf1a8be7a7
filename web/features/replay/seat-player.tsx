import { type ReactNode, useContext } from "react";
import { mayRead, useClub } from "../../shared/api/use-club.ts";
import { PlayerName } from "../../shared/people/names.tsx";
import { type SeatedPerson, SeatFace, SeatingContext } from "../../shared/people/seating.tsx";
import styles from "./seat-label.module.css";

/** The face and name at a seat, which lead to the player's page for a reader who may open it. */
export function SeatPlayer({ seat, name }: SeatedPerson & { name: string }): ReactNode {
  const club = useClub().data;
  const id = useContext(SeatingContext).find((seated) => seated.seat === seat)?.player;
  // A player's link opens that player's page, and nobody else's.
  const opens = club && (mayRead(club) || club.keyPlayerId === id);
  return (
    <span className={styles.label}>
      <SeatFace seat={seat} name={name} />
      <PlayerName bare player={{ id: opens ? id : null, name }} />
    </span>
  );
}
