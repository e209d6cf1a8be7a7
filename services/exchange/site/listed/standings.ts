import type {
  Breakdown,
  Race,
  Standings,
  StandingsRow,
} from "../../../league/standings/replies.ts";
import { type Fields, plain } from "../listing.ts";
import { entries, matchRef, seatTotal } from "./points.ts";
import { named, ranking, seasonHead } from "./season.ts";

export const standingsRow: Fields<StandingsRow> = {
  ...plain("id", "name", "rank", "points", "played", "won", "average", "carried", "penalties"),
  ...plain("mvp", "svp", "scapegoat", "advances"),
  team: named,
  group: named,
};

const race: Fields<Race> = { days: true, runners: plain("id", "name", "points") };

export const standings: Fields<Standings> = {
  ...plain("matches", "drafts", "until"),
  season: seasonHead,
  stage: named,
  group: named,
  ranking,
  lots: { ...plain("among", "number", "withdrawn"), stage: named },
  players: standingsRow,
  teams: standingsRow,
  race: { players: race, teams: race },
};

export const breakdown: Fields<Breakdown> = {
  who: named,
  points: true,
  appearances: { ...seatTotal, match: matchRef },
  leftOut: { ...seatTotal, match: matchRef, reason: true },
  carryOver: { ...plain("rank", "percent", "points"), from: named },
  penalties: entries,
};
