import type { Leaders } from "../../../league/front-page/replies.ts";
import { type Fields, withheld } from "../listing.ts";
import { named, ranking, seasonHead } from "./season.ts";
import { standingsRow } from "./standings.ts";

export const leaders: Fields<Leaders> = {
  season: seasonHead,
  stage: named,
  ranking,
  matches: true,
  players: standingsRow,
  teams: standingsRow,
  own: withheld(null),
};
