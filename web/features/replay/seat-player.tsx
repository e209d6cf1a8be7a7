import { type ReactNode, useContext } from "react";
import type { Seat } from "../../../services/engine/contract.ts";
import { useCurrentGame } from "../../games/with-game.tsx";
import { Link } from "../../shared/address/link.tsx";
import { mayOpenProfile, useClub } from "../../shared/api/use-club.ts";
import { SeatFace, SeatingContext } from "../../shared/people/seating.tsx";

/** The face and name at a seat, which lead to the player's page for a reader who may open it. */
export function useSeatPlayer(): (seat: Seat, name: string | undefined) => ReactNode {
  const club = useClub().data;
  const game = useCurrentGame().id;
  const seating = useContext(SeatingContext);
  return (seat, name) => {
    if (!name) return undefined;
    const id = seating.find((seated) => seated.seat === seat)?.player;
    const opens = id && club && mayOpenProfile(club, id);
    return (
      <>
        <SeatFace seat={seat} name={name} />{" "}
        {opens ? <Link href={`/c/${club.slug}/players/${id}?game=${game}`}>{name}</Link> : name}
      </>
    );
  };
}
