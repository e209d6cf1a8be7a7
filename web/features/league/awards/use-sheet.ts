import type { MatchAwards } from "../../../../services/league/awards/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { type Loaded, useApi } from "../../../shared/api/use-api.ts";

export function awardsPath(club: string, match: string): string {
  return `/api/clubs/${club}/matches/${encodeURIComponent(match)}/awards`;
}

/** Reads nothing while `match` is null. */
export function useSheet(match: string | null): Loaded<MatchAwards> {
  const { club } = useAddress();
  return useApi<MatchAwards>(match === null ? null : awardsPath(club, match));
}
