import type { Career } from "../../../../services/league/profiles/replies.ts";
import { findPageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { type Loaded, useApi } from "../../../shared/api/use-api.ts";

/** That of the player and the season in the address. A season that is refused leaves the usual one. */
export function useCareer(): Loaded<Career> {
  const { club, player } = useAddress();
  const query = useQuery(["game", "season", "span"]);
  const game = findPageGame(query.game)?.id;
  const usual = withQuery(`/api/clubs/${club}/players/${player}/career`, { game });
  const season = query.season || (query.span === "all" ? "all" : null);
  const asked = useApi<Career>(withQuery(usual, { season }), { keepPreviousData: true });
  const isRefused = season !== null && asked.error !== undefined;
  const instead = useApi<Career>(isRefused ? usual : null);
  return isRefused ? instead : asked;
}
