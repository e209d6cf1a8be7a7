import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { DatabaseSchema } from "../../../db/schema.ts";
import type { Sql } from "../scope.ts";

/** What is kept, is kept for each game of each club apart. */
export interface Ledger {
  readonly clubId: string;
  readonly game: string;
}

export function of({ clubId, game }: Ledger): Sql {
  return sql`club_id = ${clubId} and game = ${game}`;
}

/** Holds for the rows of `matches` that are rated and summed. */
export function counted(ledger: Ledger): Sql {
  return sql`${of(ledger)} and matches.over and kind <> 'void' and not bots`;
}

/** Counts no further than `most`. */
export async function countMatches(
  db: Db,
  ledger: Ledger,
  most: number,
  condition: Sql = sql`true`,
): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from (
      select from matches where ${counted(ledger)} and ${condition} limit ${most}
    ) as some_matches`.execute(db);
  return rows[0]?.count ?? 0;
}

/** `turn` gives a row only if nobody has written since `takeTurn`; a write must depend on it. */
export const isOurTurn: Sql = sql`exists (table turn)`;

/** Called before reading. Gives the relation `turn`, for the `with` clause of the write. */
export async function takeTurn(db: Db, ledger: Ledger, kind: "ratings" | "sums"): Promise<Sql> {
  const { rows } = await sql<{ version: number }>`
    select version from upkeep where ${of(ledger)} and kind = ${kind}`.execute(db);
  const version = rows[0]?.version ?? 0;
  return sql`turn as (
    insert into upkeep values (${ledger.clubId}, ${ledger.game}, ${kind}, ${version + 1})
    on conflict (club_id, game, kind) do update set version = excluded.version
    where upkeep.version = ${version}
    returning version
  )`;
}

export type MarkKind = DatabaseSchema["stale"]["kind"];

export function marksOf(ledger: Ledger, kind: MarkKind): Sql {
  return sql`stale where kind = ${kind} and ${of(ledger)}`;
}

/** The first few of the buckets that are marked. */
export async function staleBuckets(
  db: Db,
  ledger: Ledger,
  kind: MarkKind,
  most: number,
): Promise<string[]> {
  const { rows } = await sql<{ bucket: string }>`
    select distinct bucket from ${marksOf(ledger, kind)} order by bucket limit ${most}`.execute(db);
  return rows.map(({ bucket }) => bucket);
}

export async function isStale(db: Db, ledger: Ledger, kind: MarkKind): Promise<boolean> {
  return (await staleBuckets(db, ledger, kind, 1)).length > 0;
}

/** Sent as text, which no driver parses or encodes again. */
export function json(value: unknown): Sql {
  return sql`${JSON.stringify(value)}::text::jsonb`;
}
