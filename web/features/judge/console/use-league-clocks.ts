import type { Clocks } from "../../../../services/engine/live/rules.ts";
import { useStoredReply } from "./use-stored-reply.ts";

/** Those that the match's season or club sets. */
export function useLeagueClocks(): Clocks {
  return useStoredReply<{ clocks: Clocks }>("clocks")?.clocks ?? {};
}
