"use client";

import { type ReactNode, useState } from "react";
import { useAddress } from "../address/address.ts";
import { useApi } from "../api/use-api.ts";
import { Await } from "../ui/failure.tsx";
import { Replay } from "./replay.tsx";
import type { Match } from "./story/story.ts";

/** In milliseconds. */
const lookAgain = 4_000;

/** A finished match is read once, and stepped through in the page. A running one is followed. */
export function ReplayPage(): ReactNode {
  const { club, match } = useAddress();
  const [following, setFollowing] = useState(false);
  const reply = useApi<Match>(`/api/clubs/${club}/matches/${match}`, {
    refreshInterval: following ? lookAgain : 0,
  });
  const running = reply.data?.over === false;
  if (following !== running) setFollowing(running);
  return <Await reply={reply}>{(data) => <Replay match={data} />}</Await>;
}
