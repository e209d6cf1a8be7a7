import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { speltBy } from "../../clubs/players/pinyin.ts";
import { playersMatching } from "../../clubs/players/search.ts";
import type { Person } from "../../matches/replies.ts";
import type { ClubGame } from "../../projections/projection.ts";
import { statisticsDefinition } from "../games.ts";
import type { RatingsQuery } from "../queries.ts";
import { z95 } from "../rate.ts";
import type { Sql } from "../scope.ts";
import { type Change, strengthAfter, strengthBefore } from "./changes.ts";
import type { Rating, RatingList, RatingPoint, SideRating } from "./replies.ts";
import { allSides, keyOf, type Strength } from "./strength.ts";

const average = 1500;

function ratingOf({ mu, sigma, matches }: Strength): Rating {
  const at = (reach: number): number => Math.round(average + mu + reach * sigma);
  return { rating: at(0), low: at(-z95), high: at(z95), matches };
}

/** The players' ratings, each ranked on its side. Equal points share a rank. */
function ranked({ clubId, game }: ClubGame, sides: readonly string[]): Sql {
  return sql`ranked as (
    select id, name, side, mu, sigma, matches,
      rank() over (partition by side order by floor(mu + 0.5) desc) as rank,
      count(*) over (partition by side) as rated
    from ratings join players on id = holder
    where ratings.club_id = ${clubId} and game = ${game} and side = any(${sides}::text[])
      and not erased and merged_into is null
  )`;
}

type Ranked = Person & Strength & Pick<SideRating, "side" | "rank" | "rated">;

export async function listRatings(
  db: Db,
  clubGame: ClubGame,
  { side, search, page, pageSize }: RatingsQuery & { search: string },
): Promise<Omit<RatingList, "updating">> {
  const { clubId } = clubGame;
  const sought = playersMatching(clubId, search, await speltBy(db, clubId, search));
  const isSought = search ? sql`id in ${sought}` : sql`true`;
  const { rows } = await sql<{ total: number; listed: Ranked[] }>`
    with ${ranked(clubGame, [side])}, found as (select * from ranked where ${isSought})
    select (select count(*) from found) as total,
      coalesce(json_agg(page order by mu desc, id), '[]') as listed
    from (
      select * from found order by mu desc, id limit ${pageSize} offset ${(page - 1) * pageSize}
    ) as page`.execute(db);
  const { total = 0, listed = [] } = rows[0] ?? {};
  const players = listed.map(({ id, name, rank, ...own }) => ({
    id,
    name,
    rank,
    ...ratingOf(own),
  }));
  return { players, total, page, pageSize };
}

export async function ratingsOf(db: Db, clubGame: ClubGame, player: string): Promise<SideRating[]> {
  const sides = [allSides, ...statisticsDefinition(clubGame).sides];
  const { rows } = await sql<Ranked>`
    with ${ranked(clubGame, sides)} select * from ranked where id = ${player}`.execute(db);
  return rows
    .toSorted((one, other) => sides.indexOf(one.side) - sides.indexOf(other.side))
    .map(({ side, rank, rated, ...own }) => ({ side, rank, rated, ...ratingOf(own) }));
}

export async function historyOf(
  db: Db,
  { clubId, game }: ClubGame,
  player: string,
  { side, page, pageSize }: RatingsQuery,
): Promise<RatingPoint[]> {
  type Row = Pick<RatingPoint, "match" | "playedOn" | "won"> & { stored: Change | null };
  // `offset 0` forces a look-up by key, as in `matchById`. With no statistics it is 3 times as fast.
  const { rows } = await sql<Row>`
    select match_id as match, won, changes -> ${keyOf(player, side)}::text as stored,
      (select played_on from matches where id = match_id) as "playedOn"
    from (
      select rated.*, won from match_seats as own,
        lateral (select * from rated_matches where match_id = own.match_id offset 0) as rated
      where player_id = ${player} and ${side} in (side, ${allSides})
        and club_id = ${clubId} and game = ${game}
      order by place desc limit ${pageSize} offset ${(page - 1) * pageSize}
    ) as page
    order by place desc`.execute(db);
  return rows.flatMap(({ stored, ...match }) => {
    if (!stored) return [];
    const [before, after] = [strengthBefore(stored), ratingOf(strengthAfter(stored))];
    return {
      ...match,
      ...after,
      change: after.rating - (before ? ratingOf(before).rating : average),
    };
  });
}
