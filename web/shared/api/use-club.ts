import type { ClubView } from "../../../services/clubs/replies.ts";
import { useAddress } from "../address/address.ts";
import { type Loaded, useApi } from "./use-api.ts";

/** The club in the address, and the reader's role in it. */
export function useClub(options?: { revalidateIfStale: boolean }): Loaded<ClubView> {
  const { club } = useAddress();
  return useApi<ClubView>(club ? `/api/clubs/${club}` : null, options);
}

/** These choose what to show. The server decides what is allowed. */
export function mayJudge(club: Pick<ClubView, "role">): boolean {
  return club.role === "owner" || club.role === "judge";
}

export function mayRead(club: ClubView): boolean {
  return club.role !== null || club.visibility === "public";
}

/** A player's link opens that player's page, and no other player's or team's. */
export function mayOpenProfile(club: ClubView, id: string): boolean {
  return mayRead(club) || club.keyPlayerId === id;
}
