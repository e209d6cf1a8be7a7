import useSWRImmutable from "swr/immutable";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { playedIn } from "../../shared/address/played-matches.ts";
import { api } from "../../shared/api/client.ts";
import type { ApiError } from "../../shared/api/error.ts";
import type { Loaded } from "../../shared/api/use-api.ts";
import { namesAtTable } from "../judge/seating/lineup.ts";
import { useRoom } from "./session.ts";

/** The room's match that has ended. It is refused to a spectator who is not one of the club's readers. */
export function useRecordedMatch(): Loaded<MatchReply> {
  const { connection, room } = useRoom();
  const match = room.match?.id ?? "";
  const path = `/api/clubs/${room.club.slug}/matches/${match}`;
  const key = connection.credentials.key ?? playedIn(match)?.key ?? null;
  return useSWRImmutable(["outcome", path, key], () => api<MatchReply>(path, { key }), {
    shouldRetryOnError: (error: ApiError) => error.passing,
  });
}

/** Who sat where in the match that has ended, since people change seats for the next. */
export function useRecordedNames(): ReturnType<typeof namesAtTable> | undefined {
  const { data } = useRecordedMatch();
  return data && namesAtTable(data);
}
