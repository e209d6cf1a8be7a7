import { useAddress } from "../address/address.ts";
import { type Loaded, useApi } from "./use-api.ts";

export interface Club {
  readonly slug: string;
  readonly name: string;
  readonly visibility?: "private" | "public";
  readonly demo: boolean;
  readonly role: "owner" | "judge" | "member" | null;
  /** The player whose link the reader holds. */
  readonly keyPlayerId: string | null;
}

/** The club in the address, and the reader's role in it. */
export function useClub(): Loaded<Club> {
  const { club } = useAddress();
  return useApi<Club>(club ? `/api/clubs/${club}` : null);
}

/** These choose what to show. The server decides what is allowed. */
export function mayJudge(club: Club): boolean {
  return club.role === "owner" || club.role === "judge";
}

export function mayRead(club: Club): boolean {
  return club.role !== null || club.visibility === "public";
}
