import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Club } from "../../clubs/club.ts";
import { portraitsOf } from "../../clubs/portraits/read.ts";
import type { Portraits } from "../../clubs/portraits/replies.ts";
import type { Day } from "../../league/match-days/day.ts";
import { selectDays } from "../../league/match-days/read.ts";
import { rescore } from "../../league/points/rescore.ts";
import { readSeason } from "../../league/seasons/read.ts";
import type { Season } from "../../league/seasons/replies.ts";
import { holderOf } from "../../league/sql.ts";
import { siteLimits } from "./limits.ts";
import { siteTooLarge } from "./refusals.ts";
import type { SiteSummary } from "./replies.ts";

/** Whom and what a season's site is about. Both the owner's summary and the files come from it. */
export interface SitePlan {
  readonly club: Club;
  readonly season: Season;
  /** The finished ones, the latest first. */
  readonly matches: readonly {
    readonly id: string;
    readonly game: string;
    readonly draft: boolean;
  }[];
  /** The id of everyone who is named. */
  readonly players: readonly string[];
  readonly days: readonly Day[];
  readonly portraits: Portraits;
}

/** A closed season keeps the points of a match that has been reopened or voided since. */
async function finishedMatches(db: Db, seasonId: string): Promise<SitePlan["matches"]> {
  const { rows } = await sql<SitePlan["matches"][number]>`
    select id, game, confirmed_at is null as draft
    from season_matches join matches on id = match_id
    where season_id = ${seasonId} and playable and "over" and kind <> 'void'
    order by day desc, created_at desc limit ${siteLimits.matches + 1}`.execute(db);
  return rows;
}

async function playersIn(db: Db, { id, signings, stages, teams }: Season): Promise<string[]> {
  const { rows: scored } = await sql<{ id: string }>`
    select player_id as id from seat_scores join season_matches using (match_id)
    where season_matches.season_id = ${id} and playable and player_id is not null
    union
    select ${holderOf("point_entries")} from point_entries join seasons on seasons.id = season_id
    where season_id = ${id} and kind = 'penalty' and player_id is not null`.execute(db);
  const named = [
    ...scored,
    ...signings.map(({ player }) => player),
    ...stages.flatMap(({ entrants }) => entrants.filter(({ kind }) => kind === "player")),
    ...teams.flatMap(({ coach }) => coach ?? []),
  ];
  return [...new Set(named.map((player) => player.id))];
}

export async function planSite(db: Db, club: Club, seasonId: string): Promise<SitePlan> {
  const season = await readSeason(db, club.id, seasonId);
  await rescore(db, season.id);
  const extent = { order: "asc", limit: siteLimits.days + 1 } as const;
  const [matches, players, days] = await Promise.all([
    finishedMatches(db, season.id),
    playersIn(db, season),
    selectDays(db, club.id, sql`season_id = ${season.id}`, extent),
  ]);
  if (matches.length > siteLimits.matches || days.length > siteLimits.days) throw siteTooLarge();
  const teams = season.teams.map(({ id }) => id);
  const portraits = await portraitsOf(db, club.id, { players, teams });
  return { club, season, matches, players, days, portraits };
}

export function summaryOf({ season, matches, players, days, portraits }: SitePlan): SiteSummary {
  return {
    matches: matches.length,
    drafts: matches.filter(({ draft }) => draft).length,
    players: players.length,
    teams: season.teams.length,
    days: days.length,
    faces: new Set(Object.values(portraits.faces)).size,
    crests: Object.values(portraits.teams).filter(({ crest }) => crest).length,
  };
}
