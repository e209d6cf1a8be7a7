import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { ProjectionTables } from "../../db/tables/projections.ts";
import { games } from "../games/index.ts";
import { type ClubGame, inClubGame, type Projection } from "./projection.ts";

type Name = Projection["name"];
type Sql = RawBuilder<unknown>;

/** This server's own. */
export function versionOf(name: Name, gameId: string): number {
  const versions = games.find(({ game }) => game.id === gameId)?.game.versions;
  if (!versions) return 1;
  // A score remembers what it read of the result, so it is outdated along with it.
  return name === "scores" ? versions.scores + versions.results - 1 : versions[name];
}

/** A condition on a row that has a `game`: how the version in `column` stands to this server's. */
export function versionIn(column: string, comparison: "<" | "=", name: Name): Sql {
  const ofEachGame = games.map(({ game: { id } }) => {
    const own = sql.lit(versionOf(name, id));
    return sql`game = ${sql.lit(id)} and ${sql.ref(column)} ${sql.raw(comparison)} ${own}`;
  });
  return sql`(${sql.join(ofEachGame, sql` or `)})`;
}

function rowOf(name: Name, clubGame: ClubGame): Sql {
  return sql`${inClubGame(clubGame)} and name = ${name}`;
}

/**
 * A condition: a newer server has taken it up. A step that finds so must write nothing. It has to
 * ask no earlier than it reads what its write depends on, which that server changes afterwards.
 */
export function isSuperseded(name: Name, clubGame: ClubGame): Sql {
  const own = versionOf(name, clubGame.game);
  return sql`exists (select from projections where ${rowOf(name, clubGame)} and version > ${own})`;
}

/** A query for the `club_id` and `game` whose change to this server's version is not done. */
export function outdated(name: Name): Sql {
  return sql`
    select club_id, game from (
      select club_id, game, coalesce(version, 1) as version, state
      from (select id as club_id from clubs) as clubs
      cross join unnest(${games.map(({ game }) => game.id)}::text[]) as game
      left join (select * from projections where name = ${name}) as noted using (club_id, game)
    ) as stored
    where ${versionIn("version", "<", name)}
      or ${versionIn("version", "=", name)} and state <> 'done'`;
}

/** A higher version is left as it is. */
async function begin(db: Db, name: Name, clubGame: ClubGame): Promise<void> {
  const { clubId, game } = clubGame;
  await sql`
    insert into projections values (${clubId}, ${game}, ${name}, ${versionOf(name, game)}, 'marking')
    on conflict (club_id, game, name) do update set (version, state) = (excluded.version, 'marking')
    where projections.version < excluded.version`.execute(db);
}

export async function noteState(
  db: Db,
  name: Name,
  clubGame: ClubGame,
  [from, to]: readonly ["marking", "rebuilding"] | readonly ["rebuilding", "done"],
): Promise<void> {
  await sql`
    update projections set state = ${to} where ${rowOf(name, clubGame)}
      and version = ${versionOf(name, clubGame.game)} and state = ${from}`.execute(db);
}

/**
 * Marks everything stale if an older version derived it. False if a newer one has taken it up.
 * The version is stored first, so that no older server answers the new marks.
 */
export async function adoptVersion(
  db: Db,
  { name, markStale }: Projection,
  clubGame: ClubGame,
): Promise<boolean> {
  const { rows } = await sql<ProjectionTables["projections"]>`
    select * from projections where ${rowOf(name, clubGame)}`.execute(db);
  const { version = 1, state = "done" } = rows[0] ?? {};
  const own = versionOf(name, clubGame.game);
  if (version > own) return false;
  if (version < own || state === "marking") {
    await begin(db, name, clubGame);
    await markStale?.(db, clubGame);
    await noteState(db, name, clubGame, ["marking", "rebuilding"]);
  }
  return true;
}

/** Whichever version derived it, it counts as older than any from here on. */
export async function forgetVersion(db: Db, name: Name, clubGame: ClubGame): Promise<void> {
  await sql`
    insert into projections values (${clubGame.clubId}, ${clubGame.game}, ${name}, 0, 'done')
    on conflict (club_id, game, name) do update set version = 0`.execute(db);
}
