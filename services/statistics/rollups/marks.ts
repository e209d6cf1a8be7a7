import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { DatabaseSchema } from "../../../db/schema.ts";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import { isSuperseded } from "../../projections/versions.ts";
import type { Sql } from "../scope.ts";

/** Holds for the rows of `matches` that are rated and summed. */
export function isCounted(clubGame: ClubGame): Sql {
  return sql`${inClubGame(clubGame)} and matches.over and kind <> 'void' and not bots`;
}

/** Counts no further than `most`. */
export async function countMatches(
  db: Db,
  clubGame: ClubGame,
  most: number,
  condition: Sql = sql`true`,
): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from (
      select from matches where ${isCounted(clubGame)} and ${condition} limit ${most}
    ) as some_matches`.execute(db);
  return rows[0]?.count ?? 0;
}

/** `lock` gives a row only if nobody has written since `optimisticLock`; a write must depend on it. */
export const holdsLock: Sql = sql`exists (table lock)`;

/** What `upkeep` calls each projection. */
const lockKinds = { ratings: "ratings", rollups: "sums" };

/**
 * Called before reading. Gives the relation `lock`, for the `with` clause of the write, or null if
 * the writing is a newer server's.
 */
export async function optimisticLock(
  db: Db,
  clubGame: ClubGame,
  name: keyof typeof lockKinds,
): Promise<Sql | null> {
  const kind = lockKinds[name];
  const { rows } = await sql<{ version: number | null }>`
    select (select version from upkeep where ${inClubGame(clubGame)} and kind = ${kind})
    where not ${isSuperseded(name, clubGame)}`.execute(db);
  if (!rows[0]) return null;
  const version = rows[0].version ?? 0;
  return sql`lock as (
    insert into upkeep values (${clubGame.clubId}, ${clubGame.game}, ${kind}, ${version + 1})
    on conflict (club_id, game, kind) do update set version = excluded.version
    where upkeep.version = ${version}
    returning version
  )`;
}

/** Empties these tables and marks `buckets`, a query for kinds and buckets, as stale. */
export async function startOver(
  db: Db,
  clubGame: ClubGame,
  name: keyof typeof lockKinds,
  tables: readonly string[],
  buckets: Sql,
): Promise<void> {
  const lock = await optimisticLock(db, clubGame, name);
  if (!lock) return;
  const emptied = tables.map(
    (table) => sql`${sql.ref(`no_${table}`)} as (
      delete from ${sql.table(table)} where ${inClubGame(clubGame)} and ${holdsLock}
    )`,
  );
  const { rows } = await sql`
    with ${sql.join([lock, ...emptied])},
    marked as (
      insert into stale (club_id, game, kind, bucket)
      select ${clubGame.clubId}::uuid, ${clubGame.game}, * from (${buckets}) as marks
      where ${holdsLock}
    )
    table lock`.execute(db);
  if (rows.length === 0) await startOver(db, clubGame, name, tables, buckets);
}

export type MarkKind = DatabaseSchema["stale"]["kind"];

export function marksOf(clubGame: ClubGame, kind: MarkKind): Sql {
  return sql`stale where kind = ${kind} and ${inClubGame(clubGame)}`;
}

/** The first few of the buckets that are marked. */
export async function staleBuckets(
  db: Db,
  clubGame: ClubGame,
  kind: MarkKind,
  most: number,
): Promise<string[]> {
  const { rows } = await sql<{ bucket: string }>`
    select distinct bucket from ${marksOf(clubGame, kind)} order by bucket limit ${most}`.execute(
    db,
  );
  return rows.map(({ bucket }) => bucket);
}

/** Sent as text, which no driver parses or encodes again. */
export function json(value: unknown): Sql {
  return sql`${JSON.stringify(value)}::text::jsonb`;
}
