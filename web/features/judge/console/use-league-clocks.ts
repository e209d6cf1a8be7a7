import { useEffect } from "react";
import type { Clocks } from "../../../../services/engine/live/rules.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";

/** Those that the match's season or club sets. They are stored, for a reload with no connection. */
export function useLeagueClocks(): Clocks {
  const { club, match } = useAddress();
  const memory = `clocks.${match}`;
  const path = `/api/clubs/${club}/matches/${match}/clocks`;
  const clocks = useApi<{ clocks: Clocks }>(path, { revalidateIfStale: false }).data?.clocks;
  useEffect(() => {
    if (clocks) writeStored(memory, JSON.stringify(clocks), "tab");
  }, [memory, clocks]);
  return clocks ?? JSON.parse(readStored(memory, "tab") ?? "{}");
}
