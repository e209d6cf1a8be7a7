import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { foldName } from "../clubs/names.ts";
import { noSuchPlayer } from "../clubs/refusals.ts";
import type { Person } from "../matches/replies.ts";
import { countingOf, relationsOf } from "./games.ts";
import type { ListedPlayer, PlayerList, PlayersQuery, Rate } from "./replies.ts";
import { ratesOf } from "./statistics.ts";
import { tally } from "./tally.ts";

/** Refuses another club's player as it does an unknown one. */
export function playerIn(db: Db, clubId: string, id: string): Promise<Person> {
  return db
    .selectFrom("players")
    .select(["id", "name"])
    .where("club_id", "=", clubId)
    .where("id", "=", id)
    .executeTakeFirstOrThrow(noSuchPlayer);
}

export function playerNamed(db: Db, clubId: string, name: string): Promise<Person> {
  return db
    .selectFrom("players")
    .select(["id", "name"])
    .where("club_id", "=", clubId)
    .where("folded_name", "=", foldName(name))
    .executeTakeFirstOrThrow(noSuchPlayer);
}

/** Chinese names go by pinyin. */
const names = new Intl.Collator("zh", { numeric: true });

type Comparison = (one: ListedPlayer, other: ListedPlayer) => number;

/** A player with no such rate comes last, whichever way the list runs. */
function comparing(sort: string, order: PlayersQuery["order"]): Comparison {
  const rising = order ? order === "rising" : sort === "name";
  const sign = rising ? 1 : -1;
  if (sort === "name") return (one, other) => sign * names.compare(one.name, other.name);
  if (sort === "played") return (one, other) => sign * (one.played - other.played);
  return (first, second) => {
    const one: Rate = Reflect.get(first, sort);
    const other: Rate = Reflect.get(second, sort);
    if (!one.estimate || !other.estimate) return other.of - one.of;
    return sign * (one.estimate.rate - other.estimate.rate) || other.of - one.of;
  };
}

/** The club's players with their overall figures, those who have yet to play included unless a season, a team or an opponent is asked for. */
export async function listPlayers(
  db: Db,
  clubId: string,
  query: PlayersQuery,
): Promise<PlayerList> {
  const { search, least, sort, order, page, pageSize, ...filter } = query;
  const { overall } = countingOf(filter).tables;
  const players = { ...overall, key: "player_id" };
  const [people, tallied] = await Promise.all([
    db
      .selectFrom("players")
      .select(["id", "name"])
      .where("club_id", "=", clubId)
      .where(sql<boolean>`strpos(folded_name, ${foldName(search)}) > 0`)
      .execute(),
    tally(db, relationsOf({ ...filter, clubId }), { players }),
  ]);
  const rows = new Map(tallied.get("players")?.map((row) => [row.key, row]));
  const fewest = Math.max(least, filter.season || filter.team || filter.opponent ? 1 : 0);
  const listed = people
    .map((person): ListedPlayer => {
      const row = rows.get(person.id);
      return { ...person, played: row?.matches ?? 0, ...ratesOf("overall", overall, row) };
    })
    .filter(({ played }) => played >= fewest)
    .sort(comparing("name", "rising"))
    .sort(comparing(sort, order));
  const start = (page - 1) * pageSize;
  return { players: listed.slice(start, start + pageSize), total: listed.length, page, pageSize };
}
