import type { Db } from "../../db/connection.ts";
import { readLogs } from "../../db/log/read.ts";
import { type Replacement, replaceDerived } from "../../db/log/write.ts";
import { retrying } from "../../db/retry.ts";
import type { Games } from "../games/server-game.ts";
import { deriveAfresh, firstDamage } from "./audit.ts";
import { type BatchedMatch, batchesOf, type OnProgress } from "./batches.ts";

interface Damage {
  readonly match: string;
  /** The first event that is missing, or not as it was written. */
  readonly sequence: number;
}

export interface Rebuilt {
  readonly matches: number;
  /** These were left as they were. */
  readonly damaged: readonly Damage[];
}

async function rebuildBatch(
  db: Db,
  games: Games,
  batch: readonly BatchedMatch[],
): Promise<Damage[]> {
  const ids = batch.map(({ id }) => id);
  const logs = await readLogs(db, ids);
  const damaged: Damage[] = [];
  const replacements: Replacement[] = [];
  for (const batched of batch) {
    const rows = logs.get(batched.id) ?? [];
    const sequence = await firstDamage(batched, rows);
    if (sequence !== null) {
      damaged.push({ match: batched.id, sequence });
      continue;
    }
    const derived = await deriveAfresh(games, batched, rows);
    replacements.push({ ...derived, lengthBefore: batched.length });
  }
  await replaceDerived(db, replacements);
  return damaged;
}

/** Derives the rows of every match, or of one club's, afresh. Matches may go on meanwhile. */
export async function rebuildMatches(
  db: Db,
  games: Games,
  clubId?: string,
  onProgress?: OnProgress,
): Promise<Rebuilt> {
  let read = 0;
  const damaged: Damage[] = [];
  for await (const batch of batchesOf(db, clubId, onProgress)) {
    read += batch.length;
    damaged.push(...(await retrying(() => rebuildBatch(db, games, batch))));
  }
  return { matches: read - damaged.length, damaged };
}
