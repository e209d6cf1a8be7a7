import type { Video, VideoReply } from "../../../../services/coach/lessons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { api } from "../../../shared/api/client.ts";
import { type Loaded, refresh, useApi } from "../../../shared/api/use-api.ts";

interface MatchVideo {
  readonly reply: Loaded<VideoReply>;
  /** Null removes the link. */
  save(video: Video | null): Promise<void>;
}

/** Of the match in the address, unless another is named. */
export function useVideo(id?: string): MatchVideo {
  const { club, match } = useAddress();
  const path = `/api/clubs/${club}/matches/${id ?? match}/video`;
  return {
    reply: useApi(path),
    async save(video) {
      await api(path, video ? { method: "PUT", body: video } : { method: "DELETE" });
      await refresh(path);
    },
  };
}
