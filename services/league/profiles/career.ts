import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { mergedIdsOf } from "../../clubs/players/players.ts";
import { matchDate } from "../../matches/roster-team.ts";
import type { ClubGame } from "../../projections/projection.ts";
import { gamesOf } from "../../statistics/boards.ts";
import { statisticsDefinition } from "../../statistics/games.ts";
import { ratingsOf } from "../../statistics/ratings/read.ts";
import { allSides } from "../../statistics/ratings/strength.ts";
import { matchById } from "../../statistics/scope.ts";
import { rescore } from "../points/rescore.ts";
import { readSeason } from "../seasons/read.ts";
import type { Season, SeasonHead } from "../seasons/replies.ts";
import { standingsIn } from "../standings/standings.ts";
import type { Career } from "./replies.ts";
import { recordOf, seasonRecordOf } from "./season-record.ts";
import { careerSeats, seasonSeats, seatsBy } from "./seats.ts";
import { headOf, titleFinder } from "./titles.ts";

export interface CareerQuery {
  readonly game?: string;
  /** An id, or `all`. With none, the player's latest. */
  readonly season?: string;
}

type Known = Career["player"] & { readonly mergedIds: readonly string[] };
type Part = Omit<Career, "player" | "game" | "seasons" | "titles">;

async function readPlayers(db: Db, ids: readonly string[]): Promise<Known[]> {
  const { rows } = await sql<Known>`
    select id, name, erased, ${mergedIdsOf(sql`players.id`)} as "mergedIds"
    from players where id = any(${ids}::uuid[])`.execute(db);
  return rows;
}

/** Those in which the player has finished a match, or is signed or entered. The latest first. */
async function seasonsOf(db: Db, clubId: string, playerId: string): Promise<SeasonHead[]> {
  const { rows } = await sql<SeasonHead>`
    select id, name, game, competition, closed_at is not null as closed from seasons join (
      select season_id, ${matchDate} as day
      from match_seats join season_matches using (match_id),
        lateral ${matchById("match_seats.match_id")}
      where player_id = ${playerId} and matches.over and kind <> 'void'
      union all
      select season_id, null from signings where player_id = ${playerId}
        and season_id = any(array(select id from seasons where club_id = ${clubId}))
      union all
      select season_id, null from entrants join stages on stages.id = stage_id
      where player_id = ${playerId}
    ) as parts on season_id = id
    where club_id = ${clubId} group by id
    order by coalesce(max(day), (created_at at time zone 'UTC')::date) desc, created_at desc
  `.execute(db);
  return rows;
}

async function inSeason(db: Db, season: Season, player: Known): Promise<Part> {
  const { players } = await standingsIn(db, season);
  // A closed season keeps a merged player's rows apart. The one with the most matches is shown.
  const [row] = players
    .filter(({ id }) => id === player.id || player.mergedIds.includes(id))
    .sort((one, other) => other.played - one.played);
  const id = row?.id ?? player.id;
  const seats = await seasonSeats(db, season, { kind: "player", id });
  return { season: headOf(season), rating: null, ...seasonRecordOf(season, players, id, seats) };
}

async function overAll(
  db: Db,
  clubGame: ClubGame,
  player: Known,
  seasons: readonly SeasonHead[],
): Promise<Part> {
  for (const { id, closed } of seasons) if (!closed) await rescore(db, id);
  const [seats, ratings] = await Promise.all([
    careerSeats(db, clubGame, player.id),
    ratingsOf(db, clubGame, player.id),
  ]);
  const own = ratings.find(({ side }) => side === allSides);
  const rating = own ? { rating: own.rating, rank: own.rank, among: own.rated } : null;
  return { season: null, team: null, standing: null, rating, ...recordOf(seats) };
}

async function firstPlayed(db: Db, clubId: string, player: string): Promise<string | undefined> {
  const { games } = await gamesOf(db, { clubId, player });
  return games.find(({ matches }) => matches > 0)?.game;
}

/** `awaitRatings` is called before a rating is read. */
export async function careerOf(
  db: Db,
  { clubId, playerId }: { readonly clubId: string; readonly playerId: string },
  query: CareerQuery,
  awaitRatings: (clubGame: ClubGame) => Promise<unknown>,
): Promise<Career> {
  const [[known], everySeason] = await Promise.all([
    readPlayers(db, [playerId]),
    seasonsOf(db, clubId, playerId),
  ]);
  if (!known) throw new Error(`There is no player ${playerId}.`);
  const isAll = query.season === "all";
  const asked = query.season && !isAll ? await readSeason(db, clubId, query.season) : undefined;
  const chosen = asked?.game ?? query.game ?? (await firstPlayed(db, clubId, playerId));
  const { game } = statisticsDefinition({ game: chosen ?? everySeason[0]?.game });
  const seasons = everySeason.filter((season) => season.game === game);
  const latest = isAll ? undefined : seasons[0];
  const season = asked ?? (latest && (await readSeason(db, clubId, latest.id)));
  if (!season) await awaitRatings({ clubId, game });
  const [part, titlesOf] = await Promise.all([
    season ? inSeason(db, season, known) : overAll(db, { clubId, game }, known, seasons),
    titleFinder(db, clubId, seasons),
  ]);
  const { mergedIds, ...player } = known;
  return { player, game, seasons, titles: titlesOf([player.id, ...mergedIds]), ...part };
}

/** That of everyone with a row or a signing, read in one go, and telling of no other season. */
export async function careersIn(db: Db, clubId: string, season: Season): Promise<Career[]> {
  const { players: rows } = await standingsIn(db, season);
  const ids = [...rows, ...season.signings.map(({ player }) => player)].map(({ id }) => id);
  const head = headOf(season);
  const seats = seatsBy(await seasonSeats(db, season), ({ player }) => player?.id);
  const titlesOf = await titleFinder(db, clubId, [head]);
  return (await readPlayers(db, ids)).map(({ id, name, erased }) => ({
    player: { id, name, erased },
    game: season.game,
    season: head,
    seasons: [head],
    rating: null,
    titles: titlesOf([id]),
    ...seasonRecordOf(season, rows, id, seats.get(id) ?? []),
  }));
}
