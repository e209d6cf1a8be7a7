import type { Db } from "../../db/connection.ts";
import { messageOf } from "../../db/errors.ts";
import { canonical } from "../../db/log/hash.ts";
import { type LogRow, readDerived, readLogs, type StoredRows } from "../../db/log/read.ts";
import type { Derived } from "../../db/log/rows.ts";
import { retrying } from "../../db/retry.ts";
import type { Games } from "../games/server-game.ts";
import { deriveAfresh, firstDamage } from "./audit.ts";
import { type BatchedMatch, batchesOf, type OnProgress } from "./batches.ts";

export type Fault = { readonly match: string } & (
  | { readonly code: "missing-event" | "altered-event"; readonly sequence: number }
  | { readonly code: "does-not-fold"; readonly detail: string }
  /** `column` is one of `matches`, or `match_seats` for any of the seats' rows. */
  | { readonly code: "stale-row"; readonly column: string }
);

export interface Verified {
  readonly matches: number;
  readonly commands: number;
  /** The first of each match that has any, the earliest match first. */
  readonly faults: readonly Fault[];
}

function staleColumn(stored: StoredRows, derived: Derived): string | undefined {
  // Rows of another version are meant to differ, until a server has derived them again.
  if (stored.summary.result_version !== derived.summary.result_version) return undefined;
  const found: Record<string, unknown> = { ...stored.summary, match_seats: stored.seats };
  const wanted = Object.entries({ ...derived.summary, match_seats: derived.seats });
  return wanted.find(([column, value]) => canonical(value) !== canonical(found[column]))?.[0];
}

async function faultOf(
  games: Games,
  batched: BatchedMatch,
  rows: LogRow[],
  stored?: StoredRows,
): Promise<Fault | null> {
  const match = batched.id;
  const sequence = await firstDamage(batched, rows);
  if (sequence !== null) {
    const isThere = rows.some((row) => row.sequence === sequence);
    return { match, code: isThere ? "altered-event" : "missing-event", sequence };
  }
  try {
    // A match may have gone on since its rows were read.
    const derived = await deriveAfresh(games, batched, rows.slice(0, stored?.head));
    const column = stored ? staleColumn(stored, derived) : "id";
    return column ? { match, code: "stale-row", column } : null;
  } catch (error) {
    return { match, code: "does-not-fold", detail: messageOf(error) };
  }
}

/** Checks every log, or those of one club, and writes nothing. Matches may go on meanwhile. */
export async function verifyMatches(
  db: Db,
  games: Games,
  clubId?: string,
  onProgress?: OnProgress,
): Promise<Verified> {
  const verified = { matches: 0, commands: 0 };
  const found: { fault: Fault; at: number }[] = [];
  for await (const batch of batchesOf(db, clubId, onProgress)) {
    const ids = batch.map(({ id }) => id);
    const stored = await retrying(() => readDerived(db, ids));
    const logs = await retrying(() => readLogs(db, ids));
    for (const batched of batch) {
      const rows = logs.get(batched.id) ?? [];
      const own = stored.find(({ summary }) => summary.id === batched.id);
      const fault = await faultOf(games, batched, rows, own);
      verified.matches++;
      verified.commands += rows.length;
      if (fault) found.push({ fault, at: batched.entered });
    }
  }
  found.sort((one, other) => one.at - other.at);
  return { ...verified, faults: found.map(({ fault }) => fault) };
}
