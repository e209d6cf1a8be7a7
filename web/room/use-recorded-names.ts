import useSWRImmutable from "swr/immutable";
import type { MatchReply } from "../../services/matches/replies.ts";
import { api } from "../api/client.ts";
import { seatNames } from "../seating/seat-names.ts";
import { useRoom } from "./session.ts";

/** Who sat where in the match that has ended, since people change seats for the next. */
export function useRecordedNames(): ReturnType<typeof seatNames> | undefined {
  const { link, room } = useRoom();
  const path = `/api/clubs/${room.club.slug}/matches/${room.match?.id}`;
  const { data } = useSWRImmutable(
    ["outcome", path],
    () => api<MatchReply>(path, { key: link.pass.key }),
    { shouldRetryOnError: false },
  );
  return data && seatNames(data.players, data.names);
}
