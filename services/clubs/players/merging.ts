import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { retrying } from "../../../db/retry.ts";
import { playerIn } from "./players.ts";
import { carriedColumns } from "./references.ts";
import { mergeRefusals, samePlayer } from "./refusals.ts";

export interface Merge {
  readonly absorbed: string;
  readonly survivor: string;
}

export function ofPair({ absorbed, survivor }: Merge): RawBuilder<unknown> {
  return sql`${absorbed}::uuid, ${survivor}::uuid`;
}

/** Runs one of the database's functions, which gives null or the code of a refusal. */
export async function callMergeFunction(
  db: Db,
  clubId: string,
  merge: Merge,
  work: RawBuilder<unknown>,
): Promise<void> {
  await playerIn(db, clubId, merge.survivor);
  await playerIn(db, clubId, merge.absorbed);
  if (merge.absorbed === merge.survivor) throw samePlayer();
  const statement = sql<{ fault: keyof typeof mergeRefusals | null }>`select ${work} as fault`;
  const { rows } = await retrying(() => statement.execute(db));
  const fault = rows[0]?.fault;
  if (fault) throw mergeRefusals[fault]();
}

/**
 * Gives the survivor the other's matches, names and account. Done twice, it does no more. A match
 * that was played for a team stays that team's, unless `movePoints` leaves it to the joined roster.
 */
export function mergePlayers(
  db: Db,
  clubId: string,
  merge: Merge,
  { movePoints = false } = {},
): Promise<void> {
  const columns = sql`${JSON.stringify(carriedColumns())}::text::jsonb`;
  const work = sql`merge_players(${ofPair(merge)}, ${columns}, ${movePoints})`;
  return callMergeFunction(db, clubId, merge, work);
}

/** Gives back what the merge moved. What has come since stays with the survivor. */
export function undoMerge(db: Db, clubId: string, merge: Merge): Promise<void> {
  return callMergeFunction(db, clubId, merge, sql`undo_merge(${ofPair(merge)})`);
}
