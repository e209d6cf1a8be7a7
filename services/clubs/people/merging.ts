import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { retrying } from "../../../db/retry.ts";
import { playerIn } from "../players.ts";
import { carriedColumns } from "./references.ts";
import { mergeRefusals, samePlayer } from "./refusals.ts";

interface Merge {
  readonly absorbed: string;
  readonly survivor: string;
}

async function call(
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

/** Gives the survivor the other's matches, names and account. Done twice, it does no more. */
export function mergePlayers(db: Db, clubId: string, merge: Merge): Promise<void> {
  const columns = sql`${JSON.stringify(carriedColumns())}::text::jsonb`;
  return call(
    db,
    clubId,
    merge,
    sql`merge_players(${merge.absorbed}, ${merge.survivor}, ${columns})`,
  );
}

/** Gives back what the merge moved. What has come since stays with the survivor. */
export function undoMerge(db: Db, clubId: string, merge: Merge): Promise<void> {
  return call(db, clubId, merge, sql`undo_merge(${merge.absorbed}, ${merge.survivor})`);
}
