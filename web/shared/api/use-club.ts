import type { ClubView } from "../../../services/clubs/replies.ts";
import { useAddress } from "../address/address.ts";
import { type Loaded, useApi } from "./use-api.ts";

/** The club in the address, and the reader's role in it. */
export function useClub(): Loaded<ClubView> {
  const { club } = useAddress();
  return useApi<ClubView>(club ? `/api/clubs/${club}` : null);
}

/** These choose what to show. The server decides what is allowed. */
export function mayJudge(club: Pick<ClubView, "role">): boolean {
  return club.role === "owner" || club.role === "judge";
}

export function mayRead(club: ClubView): boolean {
  return club.role !== null || club.visibility === "public";
}
