import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { BoardList } from "../../../services/statistics/replies.ts";
import { useAddress } from "../../shared/address/address.ts";
import type { Query } from "../../shared/address/query.ts";
import { withQuery } from "../../shared/address/query.ts";
import type { Loaded } from "../../shared/api/use-api.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { Button } from "../../shared/ui/button.tsx";
import { EmptyState } from "../../shared/ui/empty-state.tsx";
import { Await, Failure } from "../../shared/ui/failure.tsx";
import type { FilterName } from "../club/match-list/filter.ts";
import { clearFilters } from "../club/match-list/filter.ts";
import { MatchFilters } from "../club/match-list/match-filters.tsx";
import { byRoleName, useGameFigures } from "./game.ts";
import styles from "./statistics.module.css";

export const matchFilters = ["season", "team", "opponent", "from", "to", "board", "kind"] as const;

interface Props {
  names?: readonly FilterName[];
  children?: ReactNode;
}

/** The match list's filters, less what no figure counts, and with every board that was played. */
export function Filters({ names = matchFilters, children }: Props): ReactNode {
  const game = useGameFigures().id;
  const path = withQuery(`/api/clubs/${useAddress().club}/statistics/boards`, {
    ...byRoleName,
    game,
  });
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

export function isNarrowed(filter: Query): boolean {
  return Object.values(filter).some(Boolean);
}

export function NothingFits({ title, filter }: { title: string; filter: Query }): ReactNode {
  const t = useTranslations("statistics");
  return (
    <EmptyState icon={SearchX} title={title}>
      <Button onClick={() => clearFilters(Object.keys(filter))}>{t("clear")}</Button>
    </EmptyState>
  );
}

interface FilteredProps<Reply> {
  /** Read with `keepPreviousData`, so that the page does not jump at each change of filter. */
  reply: Loaded<Reply>;
  filter: Query;
  children: (data: Reply) => ReactNode;
}

/** What a filter gave, or why it gave nothing. The last filter's figures never pass for its own. */
export function Filtered<Reply>({ reply, filter, children }: FilteredProps<Reply>): ReactNode {
  const t = useTranslations("matches");
  const { error, isLoading } = reply;
  const unknownPlayer = error?.code === "no-such-player" && Boolean(filter.player);
  if (error && isNarrowed(filter) && (unknownPlayer || [400, 422].includes(error.status))) {
    const title = error.code === "dates-backwards" ? error.message : t("badAddress");
    return <NothingFits title={title} filter={filter} />;
  }
  if (error) return <Failure error={error} />;
  return (
    <div className={styles.figures} aria-busy={isLoading}>
      <Await reply={reply}>{children}</Await>
    </div>
  );
}
