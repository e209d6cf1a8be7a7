import type { Db } from "../../db/connection.ts";
import { readLogs } from "../../db/log/read.ts";
import { type Replacement, replaceDerived } from "../../db/log/write.ts";
import { retrying } from "../../db/retry.ts";
import type { Games } from "../games/server-game.ts";
import { deriveAfresh, firstDamage } from "./audit.ts";
import { batchesOf, type Listed, type OnProgress } from "./batches.ts";

export interface Damage {
  readonly match: string;
  /** The first event that is missing, or not as it was written. */
  readonly sequence: number;
}

export interface Rebuilt {
  readonly matches: number;
  /** These were left as they were. */
  readonly damaged: readonly Damage[];
}

async function rebuildBatch(db: Db, games: Games, batch: readonly Listed[]): Promise<Damage[]> {
  const logs = await readLogs(
    db,
    batch.map(({ id }) => id),
  );
  const damaged: Damage[] = [];
  const replacements: Replacement[] = [];
  for (const listed of batch) {
    const rows = logs.get(listed.id) ?? [];
    const sequence = await firstDamage(listed, rows);
    if (sequence !== null) damaged.push({ match: listed.id, sequence });
    else
      replacements.push({
        ...(await deriveAfresh(games, listed, rows)),
        lengthBefore: listed.length,
      });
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
