import type {
  Regulations,
  RegulationsInForce,
} from "../../../../services/league/regulations/replies.ts";
import { type Loaded, useApi } from "../../../shared/api/use-api.ts";

/** The game's usual boards, house rules and clocks. */
export const noRegulations: Regulations = { preset: null, boards: [], rules: {}, clocks: {} };

export function regulationsPath(club: string, game: string): string {
  return `/api/clubs/${club}/regulations/${game}`;
}

export function useRegulations(club: string, game: string): Loaded<RegulationsInForce> {
  return useApi(regulationsPath(club, game));
}

/** The season's own, or else the club's. */
export function regulationsOf({ club, seasons }: RegulationsInForce, season?: string): Regulations {
  return (seasons.find(({ id }) => id === season) ?? club)?.regulations ?? noRegulations;
}
