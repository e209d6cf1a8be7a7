import type { ReactNode } from "react";
import type { Portraits } from "../../../services/clubs/portraits/replies.ts";
import { useAddress } from "../../shared/address/address.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { WithPortraits } from "../../shared/people/portraits.tsx";

/** Nobody touches a television, and its seats may be named after it is switched on. */
const screenRefresh = 30_000;

/** The portraits of the club in the address. A match's come with its seats' teams. */
export function ClubPortraits({ children }: { children: ReactNode }): ReactNode {
  const { club, match, view } = useAddress();
  const within = match ? `/matches/${match}` : "";
  const { data } = useApi<Portraits>(club ? `/api/clubs/${club}${within}/portraits` : null, {
    keepPreviousData: true,
    refreshInterval: view === "screen" ? screenRefresh : 0,
  });
  return <WithPortraits portraits={data}>{children}</WithPortraits>;
}
