import type { ReactNode } from "react";
import type { BoardList } from "../../../services/statistics/replies.ts";
import { useAddress } from "../../shared/address/address.ts";
import { withQuery } from "../../shared/address/query.ts";
import { useApi } from "../../shared/api/use-api.ts";
import type { FilterName } from "../club/match-list/filter.ts";
import { MatchFilters } from "../club/match-list/match-filters.tsx";
import { useGameFigures } from "./use-game.ts";

export const matchFilters = ["season", "team", "opponent", "from", "to", "board", "kind"] as const;

interface Props {
  names?: readonly FilterName[];
  children?: ReactNode;
}

/** The match list's filters, less what no figure counts, and with every board that was played. */
export function Filters({ names = matchFilters, children }: Props): ReactNode {
  const game = useGameFigures().id;
  const path = withQuery(`/api/clubs/${useAddress().club}/statistics/boards`, { game });
  const boards = useApi<BoardList>(path).data?.boards.map(({ board }) => ({ game, board }));
  return (
    <MatchFilters
      names={names}
      game={game}
      boards={boards}
      kinds={["official", "friendly", "bots"]}
    >
      {children}
    </MatchFilters>
  );
}
