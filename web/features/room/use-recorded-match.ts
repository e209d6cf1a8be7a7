import useSWRImmutable from "swr/immutable";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { api } from "../../shared/api/client.ts";
import type { ApiError } from "../../shared/api/error.ts";
import type { Loaded } from "../../shared/api/use-api.ts";
import { playedIn } from "./played.ts";
import { useRoom } from "./session.ts";

/** The room's match that has ended. It is refused to a spectator who is not one of the club's readers. */
export function useRecordedMatch(): Loaded<MatchReply> {
  const { link, room } = useRoom();
  const match = room.match?.id ?? "";
  const path = `/api/clubs/${room.club.slug}/matches/${match}`;
  const key = link.pass.key ?? playedIn(match)?.key ?? null;
  return useSWRImmutable(["outcome", path, key], () => api<MatchReply>(path, { key }), {
    shouldRetryOnError: (error: ApiError) => error.passing,
  });
}
