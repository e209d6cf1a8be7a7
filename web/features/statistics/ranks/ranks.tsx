import { createContext, type ReactNode, use } from "react";
import type { FigureRank, Ranks } from "../../../../services/statistics/ranks/replies.ts";
import type { Rate } from "../../../../services/statistics/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { type Query, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useGameFigures } from "../game.ts";
import { refreshInterval } from "../updating.tsx";

const RanksContext = createContext<readonly FigureRank[]>([]);

/** Gives the rates within the ranks of the page's player. No filter but a season has ranks. */
export function WithRanks({ filter, children }: { filter: Query; children: ReactNode }): ReactNode {
  const { club, player } = useAddress();
  const { season, ...others } = filter;
  const query = { game: useGameFigures().id, season };
  const path = withQuery(`/api/clubs/${club}/players/${player}/ranks`, query);
  const isRanked = !Object.values(others).some(Boolean);
  const { data } = useApi<Ranks>(isRanked ? path : null, { refreshInterval });
  return <RanksContext value={data?.ranks ?? []}>{children}</RanksContext>;
}

export function useRanks(): (rate: Rate) => FigureRank | undefined {
  const ranks = use(RanksContext);
  return (rate) => ranks.find(({ figure }) => figure === rate.figure);
}

/** From 0, for the last or for level with all, to nearly 1. Undefined where no end is better. */
export function meritOf(place: FigureRank | undefined): number | undefined {
  if (!place?.rank || place.first === "most") return undefined;
  return place.behind / place.among;
}
