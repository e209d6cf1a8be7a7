import { useAddress } from "../../../shared/address/address.ts";
import { type Query, withQuery } from "../../../shared/address/query.ts";
import type { Loaded } from "../../../shared/api/use-api.ts";
import { byRoleName, useGameFigures } from "../game.ts";
import { useFigures } from "../updating.tsx";

/** Reads one of the routes below the player in the address, for the game that is shown. */
export function usePlayerReply<Reply extends object>(route: string, query: Query): Loaded<Reply> {
  const { club, player } = useAddress();
  const path = `/api/clubs/${club}/players/${player}/${route}`;
  // Ratings take no filter, and are not counted by role.
  const counting = route === "ratings" ? {} : byRoleName;
  return useFigures<Reply>(withQuery(path, { ...query, ...counting, game: useGameFigures().id }));
}
