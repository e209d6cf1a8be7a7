import type { SeasonChoices } from "../../../../services/statistics/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import type { Choice } from "./use-choices.ts";

type LeagueChoices = Readonly<Record<"seasons" | "teams", readonly Choice[]>>;

/** The seasons of this game, or of any, and the teams of the chosen season, or of them all. */
export function useLeagueChoices(mayRead: boolean, game: string | undefined): LeagueChoices {
  const path = `/api/clubs/${useAddress().club}/statistics/seasons`;
  const all = useApi<SeasonChoices>(mayRead ? path : null).data?.seasons ?? [];
  const { season, team, opponent } = useQuery(["season", "team", "opponent"]);
  const seasons = all.filter((each) => !game || each.game === game);
  const offered = seasons
    .filter(({ id }) => !season || id === season)
    .flatMap(({ teams }) => teams);
  const chosen = all
    .flatMap(({ teams }) => teams)
    .filter(({ id }) => id === team || id === opponent);
  // A team has an id in each season. Any stands for them all, so the one in the address is kept.
  const byName = new Map([...offered, ...chosen].map(({ id, name }) => [name, id]));
  return {
    seasons: seasons.map(({ id, name }) => ({ value: id, label: name })),
    teams: [...byName].map(([label, value]) => ({ value, label })),
  };
}
