import { useAddress } from "../address/address.ts";
import { type Query, withQuery } from "../address/query.ts";
import type { Loaded } from "../api/use-api.ts";
import { useFigures } from "../statistics/updating.tsx";
import { useGame } from "../statistics/use-game.ts";

/** Reads one of the routes below the player in the address, for the game that is shown. */
export function useOfPlayer<Reply extends object>(route: string, query: Query): Loaded<Reply> {
  const { club, player } = useAddress();
  const path = `/api/clubs/${club}/players/${player}/${route}`;
  return useFigures<Reply>(withQuery(path, { ...query, game: useGame().id }));
}
