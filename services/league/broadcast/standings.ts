import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { standingsOf } from "../standings/standings.ts";
import { rowsShown } from "./limits.ts";
import type { Leaders } from "./replies.ts";

/** It has no name in it, so that a renaming or an erasure need not look here. */
export interface StoredLeaders {
  readonly seasonId: string;
  /** When it was read, in milliseconds. */
  readonly at: number;
  readonly of: Leaders["of"];
  readonly rows: readonly Omit<Leaders["rows"][number], "name">[];
}

/** In milliseconds. */
const freshFor = 10_000;

interface Asking {
  readonly clubId: string;
  readonly seasonId: string;
  readonly stageId: string;
  readonly now: number;
  /** A match has a result that is still within the delay, and the standings may count it. */
  readonly spoils: boolean;
}

async function readLeaders(db: Db, asking: Asking): Promise<StoredLeaders> {
  const { clubId, seasonId, stageId, now } = asking;
  const standings = await standingsOf(db, clubId, seasonId, { stage: stageId });
  const of = standings.teams.length > 0 ? "teams" : "players";
  const rows = standings[of].slice(0, rowsShown).map(({ id, rank, points }) => {
    return { id, rank, points };
  });
  return { seasonId, at: now, of, rows };
}

/** The top of the standings, held as it was for as long as a newer one would tell a result early. */
export async function leadersFor(
  db: Db,
  broadcast: { readonly id: string; readonly standings: StoredLeaders | null },
  asking: Asking,
): Promise<Leaders | null> {
  let stored = broadcast.standings?.seasonId === asking.seasonId ? broadcast.standings : null;
  if (!asking.spoils && (!stored || asking.now - stored.at >= freshFor)) {
    stored = await readLeaders(db, asking);
    await sql`update broadcasts set standings = ${JSON.stringify(stored)}::text::jsonb
      where id = ${broadcast.id}`.execute(db);
  }
  if (!stored || stored.rows.length === 0) return null;
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from ${sql.table(stored.of)}
    where id = any(${stored.rows.map(({ id }) => id)}::uuid[])`.execute(db);
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  return {
    of: stored.of,
    rows: stored.rows.map((row) => ({ ...row, name: names.get(row.id) ?? "" })),
  };
}
