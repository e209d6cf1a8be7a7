import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { byName } from "../clubs/names.ts";
import { speltBy } from "../clubs/players/pinyin.ts";
import { findPlayers } from "../clubs/players/players.ts";
import { playersMatching } from "../clubs/players/search.ts";
import { noSuchPlayer } from "../clubs/refusals.ts";
import type { Person } from "../matches/replies.ts";
import { statisticsDefinition } from "./games.ts";
import { listingFromRollups, listingFromSeats, type SortTotals } from "./listing.ts";
import { withBoards } from "./namesakes.ts";
import type { PlayersQuery } from "./queries.ts";
import type { PlayerList } from "./replies.ts";
import { type LagPolicy, sourceOf } from "./rollups/read.ts";
import { ratesOf } from "./statistics.ts";

export async function playerNamed(db: Db, clubId: string, name: string): Promise<Person> {
  const player = (await findPlayers(db, clubId, [name])).get(name);
  if (!player) throw noSuchPlayer();
  return player;
}

type Sortable = Person & Omit<SortTotals, "player_id">;
type Comparator = (one: Sortable, other: Sortable) => number;

/** A player with no such rate comes last, whichever way the list runs. */
function comparing(sort: string, order: PlayersQuery["order"]): Comparator {
  const rising = order ? order === "rising" : sort === "name";
  const sign = rising ? 1 : -1;
  if (sort === "name") return (one, other) => sign * byName(one, other);
  if (sort === "played") return (one, other) => sign * (one.played - other.played);
  return (one, other) => {
    if (one.of === 0 || other.of === 0) return other.of - one.of;
    return sign * (one.count / one.of - other.count / other.of) || other.of - one.of;
  };
}

/**
 * The club's players with their overall figures. Those who have yet to play are included, unless a
 * season, a team or an opponent is asked for.
 */
export async function listPlayers(
  db: Db,
  clubId: string,
  query: PlayersQuery,
  lag: LagPolicy = "waits",
): Promise<PlayerList> {
  const { search, least, sort, order, page, pageSize, ...filter } = query;
  const scope = await withBoards(db, { ...filter, clubId });
  const { from, updating } = await sourceOf(db, scope, "player", lag);
  const sought = playersMatching(clubId, search, await speltBy(db, clubId, search));
  const listingOf = from === "seats" ? listingFromSeats : listingFromRollups;
  const listing = listingOf(db, scope, sort);
  const names = sql<Person>`select id, name from players where id in ${sought}`;
  const [people, totals] = await Promise.all([names.execute(db), listing.totals]);
  const totalsById = new Map(totals.map((row) => [row.player_id, row]));
  const everyone = people.rows.map(({ id, name }) => {
    const { played = 0, count = 0, of = 0 } = totalsById.get(id) ?? {};
    return { id, name, played, count, of };
  });
  const compare = comparing(sort, order);
  const fewest = Math.max(least, filter.season || filter.team || filter.opponent ? 1 : 0);
  const listed = everyone
    .filter(({ played }) => played >= fewest)
    .sort((one, other) => compare(one, other) || byName(one, other));
  const shown = listed.slice((page - 1) * pageSize, page * pageSize);
  const rows = await listing.rowsOf(shown.map(({ id }) => id));
  const byPlayer = new Map(rows.map((row) => [row.key, row]));
  const { overall } = statisticsDefinition(scope).tables;
  const players = shown.map(({ id, name, played }) => {
    return { id, name, played, ...ratesOf("overall", overall, byPlayer.get(id)) };
  });
  return { players, total: listed.length, page, pageSize, ...(updating && { updating }) };
}
