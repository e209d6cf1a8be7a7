import { useEffect } from "react";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";

/** A reply from below the match's address. It is stored, for a reload with no connection. */
export function useStoredReply<Reply>(part: string): Reply | null {
  const { club, match } = useAddress();
  const memory = `${part}.${match}`;
  const path = `/api/clubs/${club}/matches/${match}/${part}`;
  const reply = useApi<Reply>(path, { revalidateIfStale: false }).data;
  useEffect(() => {
    if (reply) writeStored(memory, JSON.stringify(reply), "tab");
  }, [memory, reply]);
  return reply ?? JSON.parse(readStored(memory, "tab") ?? "null");
}
