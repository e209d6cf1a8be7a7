import type { Comment } from "../../../../services/coach/lessons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { type Loaded, useApi } from "../../../shared/api/use-api.ts";
import { useClub } from "../../../shared/api/use-club.ts";

interface MatchComments {
  readonly path: string;
  /** Only the club's members read or write comments. */
  readonly isMember: boolean;
  readonly reply: Loaded<{ comments: Comment[] }>;
}

export function useComments(): MatchComments {
  const { club, match } = useAddress();
  const path = `/api/clubs/${club}/matches/${match}/comments`;
  const isMember = Boolean(useClub().data?.role);
  return { path, isMember, reply: useApi(isMember ? path : null) };
}
