import type { Db } from "../../../../db/connection.ts";
import { portraitsOf } from "../../../clubs/portraits/read.ts";
import { deadLink, noSuchPlayer } from "../../../clubs/refusals.ts";
import { noSuchMatch } from "../../../matches/refusals.ts";
import { matchPointsOf } from "../../points/matches.ts";
import { readSeason, teamIn } from "../../seasons/read.ts";
import type { EntrantKind, Season } from "../../seasons/replies.ts";
import { breakdownOf, playerAsStored } from "../breakdown.ts";
import { type StandingsQuery, scopeOf } from "../scope.ts";
import { standingsIn } from "../standings.ts";
import type {
  LinkShows,
  PublishedBreakdown,
  PublishedMatch,
  PublishedStandings,
} from "./replies.ts";

// What the holder of a published link may read. The replies' schemas drop every other field.

interface KeyedQuery extends StandingsQuery {
  readonly key: string;
}

interface Published {
  readonly clubId: string;
  readonly club: PublishedStandings["club"];
  readonly season: Season;
  readonly shows: LinkShows;
}

async function openedBy(db: Db, key: string): Promise<Published> {
  const { seasonId, clubId, name, demo, ...shows } = await db
    .selectFrom("seasons")
    .innerJoin("clubs", "clubs.id", "seasons.club_id")
    .select(["seasons.id as seasonId", "clubs.id as clubId", "clubs.name", "demo"])
    .select(["shares_matches as matches", "shares_faces as faces"])
    .where("share_key", "=", key)
    .executeTakeFirstOrThrow(() => deadLink());
  return { clubId, club: { name, demo }, shows, season: await readSeason(db, clubId, seasonId) };
}

async function openedToMatches(db: Db, key: string): Promise<Published> {
  const published = await openedBy(db, key);
  if (!published.shows.matches) throw deadLink();
  return published;
}

export async function publishedStandings(db: Db, query: KeyedQuery): Promise<PublishedStandings> {
  const { clubId, club, season, shows } = await openedBy(db, query.key);
  const standings = await standingsIn(db, season, query);
  const portraits = await portraitsOf(db, clubId, {
    players: shows.faces ? standings.players.map(({ id }) => id) : [],
    teams: season.teams.map(({ id }) => id),
  });
  return { club, stages: season.stages, standings, shows, portraits };
}

export async function publishedBreakdown(
  db: Db,
  query: KeyedQuery,
  kind: EntrantKind,
  id: string,
): Promise<PublishedBreakdown> {
  const { clubId, season } = await openedToMatches(db, query.key);
  const who = kind === "team" ? teamIn(season, id) : await playerAsStored(db, clubId, id);
  const breakdown = await breakdownOf(db, scopeOf(season, query), kind, who);
  const { appearances, leftOut, penalties } = breakdown;
  const isEntered = season.stages.some(({ entrants }) => entrants.some((each) => each.id === id));
  // Not even the name of someone who is in the club, but in no table.
  if (
    kind === "player" &&
    !isEntered &&
    appearances.length + leftOut.length + penalties.length === 0
  ) {
    throw noSuchPlayer();
  }
  return {
    ...breakdown,
    penalties: penalties.map(({ points, at }) => ({ points: points ?? 0, day: at.slice(0, 10) })),
  };
}

/** Any other match of the club is refused as one that does not exist. */
export async function publishedMatch(db: Db, key: string, id: string): Promise<PublishedMatch> {
  const { clubId, season } = await openedToMatches(db, key);
  const { placed } = await matchPointsOf(db, clubId, id);
  if (placed?.seasonId !== season.id || placed.status !== "confirmed") throw noSuchMatch();
  // A closed season keeps the seats of a match whose end was undone, and whose roles are secret again.
  const match = db.selectFrom("matches").select("over").where("id", "=", id);
  if (!(await match.executeTakeFirst())?.over) throw noSuchMatch();
  return placed;
}
