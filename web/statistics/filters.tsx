import type { ReactNode } from "react";
import type { BoardList } from "../../services/analytics/replies.ts";
import { useAddress } from "../address/address.ts";
import { useApi } from "../api/use-api.ts";
import type { FilterName } from "../match-list/filter.ts";
import { MatchFilters } from "../match-list/match-filters.tsx";

export const matchFilters = ["from", "to", "board", "kind"] as const;

interface Props {
  names?: readonly FilterName[];
  children?: ReactNode;
}

/** The match list's filters, less what no figure counts, and with every board that was played. */
export function Filters({ names = matchFilters, children }: Props): ReactNode {
  const list = useApi<BoardList>(`/api/clubs/${useAddress().club}/statistics/boards`).data;
  const boards = list?.boards.map(({ board }) => board);
  return (
    <MatchFilters
      names={names}
      game="werewolf"
      boards={boards?.map((board) => ({ game: "werewolf", board }))}
      kinds={["official", "friendly", "bots"]}
    >
      {children}
    </MatchFilters>
  );
}
