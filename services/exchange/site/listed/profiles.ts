import type { Career, TeamProfile, Title } from "../../../league/profiles/replies.ts";
import { type Fields, plain, withheld } from "../listing.ts";
import { named, seasonHead } from "./season.ts";

const match = plain("id", "label", "title", "day");
const seatResult = plain("role", "outcome", "points", "awards");
const standing = plain("rank", "among", "points", "average");
const tally = plain("played", "won", "mvp", "svp", "scapegoat");
const titles: Fields<Title> = { season: seasonHead, rank: true, team: named };

export const career: Fields<Career> = {
  player: plain("id", "name", "erased"),
  game: true,
  season: seasonHead,
  seasons: seasonHead,
  team: named,
  standing,
  rating: withheld(null),
  tally,
  titles,
  form: { ...seatResult, match },
  roles: plain("role", "played", "won"),
};

export const team: Fields<TeamProfile> = {
  ...plain("penalties", "matches"),
  team: named,
  season: seasonHead,
  seasons: { ...seasonHead, teamId: true },
  coach: named,
  standing,
  tally,
  titles,
  members: { ...tally, ...plain("status", "points", "share"), player: named },
  transfers: { ...plain("since", "way"), player: named, other: named },
  results: { match, seats: { ...seatResult, player: named } },
};
