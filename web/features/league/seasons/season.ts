import { createContext, use } from "react";
import type { RuleBook } from "../../../../services/league/points/replies.ts";
import type { ListedSeason, Season } from "../../../../services/league/seasons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { api, type RequestOptions } from "../../../shared/api/client.ts";
import { type Loaded, refresh, useApi } from "../../../shared/api/use-api.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";

export const ShownSeason = createContext<Season | null>(null);

/** Writes to the API, and then reads again all that it may have changed. */
export async function write<Reply>(
  method: RequestOptions["method"],
  path: string,
  body?: object,
): Promise<Reply> {
  const reply = await api<Reply>(path, { method, body });
  await refresh("/api/clubs");
  return reply;
}

interface SeasonInView {
  readonly season: Season;
  readonly club: string;
  /** Its address in the API. */
  readonly path: string;
  /** Both are false once it is closed. */
  readonly mayRun: boolean;
  readonly mayOrganise: boolean;
}

export function useSeason(): SeasonInView {
  const season = use(ShownSeason);
  const { club } = useAddress();
  const visit = useClub().data;
  if (!season) throw new Error("There is no season in view.");
  return {
    season,
    club,
    path: `/api/clubs/${club}/seasons/${season.id}`,
    mayRun: !season.closed && visit !== undefined && mayJudge(visit),
    mayOrganise: !season.closed && visit?.role === "owner",
  };
}

/** Reads nothing while `id` is empty. */
export function useSeasonReply(id: string | undefined): Loaded<Season> {
  const { club } = useAddress();
  return useApi<Season>(id ? `/api/clubs/${club}/seasons/${id}` : null);
}

export function useSeasons(): Loaded<{ seasons: readonly ListedSeason[] }> {
  return useApi(`/api/clubs/${useAddress().club}/seasons`);
}

export function useRuleBook(game: string): RuleBook | undefined {
  const reply = useApi<{ games: readonly RuleBook[] }>("/api/scoring", {
    revalidateIfStale: false,
  });
  return reply.data?.games.find((book) => book.game === game);
}
