"use client";

import type { ReactNode } from "react";
import { useAddress } from "../address/address.ts";
import { useApi } from "../api/use-api.ts";
import { Await } from "../ui/failure.tsx";
import { Replay } from "./replay.tsx";
import type { Match } from "./story/story.ts";

/** In milliseconds. A finished match is read once, and stepped through in the page. */
function refreshInterval(match: Match | undefined): number {
  return match?.over ? 0 : 4_000;
}

export function ReplayPage(): ReactNode {
  const { club, match } = useAddress();
  const reply = useApi<Match>(`/api/clubs/${club}/matches/${match}`, { refreshInterval });
  return <Await reply={reply}>{(data) => <Replay match={data} />}</Await>;
}
