import type { Portraits } from "../../../clubs/portraits/replies.ts";
import type { ClubView } from "../../../clubs/replies.ts";
import type { RuleBook } from "../../../league/points/replies.ts";
import type { Price, Ranking } from "../../../league/points/scheme.ts";
import type { Season, SeasonHead } from "../../../league/seasons/replies.ts";
import { byId, type Fields, plain, withheld } from "../listing.ts";

export const named = plain("id", "name");
export const wording = plain("zh", "en");

/** Something that a judge did: when, and not who. */
const act = { by: withheld(""), at: true } as const;

export const club: Fields<ClubView> = {
  ...plain("slug", "name", "demo", "games"),
  visibility: withheld("public"),
  role: withheld(null),
  playerId: withheld(null),
  keyPlayerId: withheld(null),
};

export const portraits: Fields<Portraits> = {
  faces: byId<string>(true),
  teams: byId<Portraits["teams"][string]>(plain("colour", "crest")),
  seats: withheld(undefined),
};

export const ruleBook: Fields<RuleBook> = {
  game: true,
  rules: { ...plain("id", "column", "repeats", "exclusive"), name: wording },
  presets: withheld([]),
  leagues: withheld([]),
};

export const ranking: Fields<Ranking> = plain("by", "minimum", "tieBreaks");

export const seasonHead: Fields<SeasonHead> = plain("id", "name", "game", "competition", "closed");

export const season: Fields<Season> = {
  ...seasonHead,
  scheme: {
    prices: byId<Price>(plain("points", "most")),
    awards: plain("mvp", "svp", "scapegoat"),
    fouls: plain("least", "most"),
    ranking,
  },
  regulations: withheld(null),
  stages: {
    ...plain("id", "name", "carries", "advancing", "unscored"),
    carryOver: plain("by", "points", "percent"),
    lots: { ...plain("id", "among", "number", "byHand", "matchId"), drawn: act, withdrawal: act },
    groups: named,
    entrants: plain("id", "name", "kind", "groupId"),
  },
  ...plain("currentStageId", "unpriced"),
  teams: { ...named, coach: named, players: named },
  signings: { ...plain("id", "teamId", "since"), player: named },
};
